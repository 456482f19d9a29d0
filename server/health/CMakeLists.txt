add_module(health PUBLIC http rooms)
