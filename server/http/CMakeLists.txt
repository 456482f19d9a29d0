add_module(http PUBLIC metrics net operations time PRIVATE text core_notation web Boost::url
  nlohmann_json::nlohmann_json spdlog::spdlog)
