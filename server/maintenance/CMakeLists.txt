add_module(maintenance PUBLIC metrics store PRIVATE accounts game http_client migrations secrets
  spdlog::spdlog)
