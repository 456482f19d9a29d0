add_module(maintenance PUBLIC metrics store PRIVATE accounts game http_client migrations moderation secrets
  tournament_log spdlog::spdlog)
