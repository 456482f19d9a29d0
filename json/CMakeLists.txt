add_module(json PUBLIC words nlohmann_json::nlohmann_json PRIVATE text)
