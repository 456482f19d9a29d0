add_module(rooms PUBLIC game sessions PRIVATE game_search secrets spdlog::spdlog)
