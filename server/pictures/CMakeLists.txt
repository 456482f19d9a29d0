add_module(pictures PUBLIC http lobby rooms PRIVATE core_notation text fmt::fmt PkgConfig::agg PNG::PNG)
