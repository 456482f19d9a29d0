add_core_module(core_rules PUBLIC core_notation PRIVATE fmt::fmt)
