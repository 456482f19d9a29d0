add_module(push PUBLIC http_client notices
  PRIVATE core_notation http secrets OpenSSL::Crypto PkgConfig::sodium spdlog::spdlog)
