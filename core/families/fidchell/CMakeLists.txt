add_core_module(core_fidchell PUBLIC core_rules PRIVATE fmt::fmt)
