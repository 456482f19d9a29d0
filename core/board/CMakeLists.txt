add_core_module(core_board PUBLIC Boost::headers)
