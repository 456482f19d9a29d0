add_module(search_pool PUBLIC core_engine Threads::Threads)
