add_module(migrations PUBLIC store PRIVATE disk_format game_search spdlog::spdlog)
