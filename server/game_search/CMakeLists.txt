add_module(game_search PUBLIC disk_format store PRIVATE fmt::fmt)
