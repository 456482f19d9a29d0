add_module(tournaments PUBLIC chat feed http notices ratings tournament_log
  PRIVATE accounts archive moderation play secrets text fmt::fmt spdlog::spdlog)
