add_module(studies PUBLIC core_records game http moderation
  PRIVATE accounts record_file secrets site text fmt::fmt spdlog::spdlog)
