add_module(guides PUBLIC services PRIVATE game)
