add_core_module(core_notation PUBLIC core_board text tl::expected words)
