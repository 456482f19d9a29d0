add_module(maintenance PUBLIC metrics store PRIVATE accounts game http_client migrations secrets
  tournament_log spdlog::spdlog)
