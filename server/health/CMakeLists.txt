add_module(health PUBLIC http moderation PRIVATE maintenance secrets fmt::fmt spdlog::spdlog)
