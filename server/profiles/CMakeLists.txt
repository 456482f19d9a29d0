add_module(profiles PUBLIC ratings vacation PRIVATE accounts archive game_search puzzles)
