add_module(search_pool PUBLIC core_engine services Threads::Threads)
