add_module(json PUBLIC text nlohmann_json::nlohmann_json)
