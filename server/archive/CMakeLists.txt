add_module(archive PUBLIC http rooms PRIVATE core_records secrets fmt::fmt)
