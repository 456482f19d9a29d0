add_module(migrations PUBLIC store PRIVATE spdlog::spdlog)
