add_core_module(core_variants PUBLIC core_rules PRIVATE core_tafl core_fidchell fmt::fmt)
