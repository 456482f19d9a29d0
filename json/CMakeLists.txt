add_module(json PUBLIC text words nlohmann_json::nlohmann_json)
