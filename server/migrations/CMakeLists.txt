add_module(migrations PUBLIC store PRIVATE disk_format spdlog::spdlog)
