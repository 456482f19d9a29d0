add_module(record_file PUBLIC core_records PRIVATE core_variants text fmt::fmt nlohmann_json::nlohmann_json)
