add_module(explorer PUBLIC core_openings core_records feed http rooms PRIVATE accounts record_file secrets text fmt::fmt spdlog::spdlog)
