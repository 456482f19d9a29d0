add_module(disk_format PUBLIC core_rules PRIVATE json text spdlog::spdlog)
