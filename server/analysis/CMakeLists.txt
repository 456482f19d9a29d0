add_module(analysis PUBLIC rooms search_pool)
