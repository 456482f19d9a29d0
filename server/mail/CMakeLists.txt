add_module(mail PUBLIC accounts http notices PRIVATE core_notation secrets text CURL::libcurl
  spdlog::spdlog)
