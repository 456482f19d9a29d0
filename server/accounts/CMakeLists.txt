add_module(accounts PUBLIC rooms PRIVATE secrets)
