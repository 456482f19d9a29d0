add_module(feed PUBLIC services)
