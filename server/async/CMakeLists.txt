add_module(async PUBLIC Threads::Threads PRIVATE spdlog::spdlog)
