add_core_module(core_tafl PUBLIC core_rules PRIVATE fmt::fmt)
