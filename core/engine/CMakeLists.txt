add_core_module(core_engine PUBLIC core_rules)
