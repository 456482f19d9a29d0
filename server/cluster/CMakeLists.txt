add_module(cluster PUBLIC rooms PRIVATE spdlog::spdlog)
