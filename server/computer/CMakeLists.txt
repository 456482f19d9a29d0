add_module(computer PUBLIC rooms search_pool PRIVATE secrets)
