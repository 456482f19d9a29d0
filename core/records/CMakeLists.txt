add_core_module(core_records PUBLIC core_rules PRIVATE core_variants text fmt::fmt)
