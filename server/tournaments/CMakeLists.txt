add_module(tournaments PUBLIC chat feed http notices ratings tournament_log
  PRIVATE accounts archive play secrets text fmt::fmt spdlog::spdlog)
