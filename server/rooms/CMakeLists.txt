add_module(rooms PUBLIC game sessions PRIVATE secrets spdlog::spdlog)
