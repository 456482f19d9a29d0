add_module(archive PUBLIC http rooms PRIVATE accounts core_records game_search secrets fmt::fmt)
