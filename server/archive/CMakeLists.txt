add_module(archive PUBLIC http rooms PRIVATE accounts game_search record_file secrets fmt::fmt)
