add_core_module(core_engine PUBLIC core_rules core_network PRIVATE core_endings Threads::Threads)
