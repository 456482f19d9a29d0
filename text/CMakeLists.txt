add_module(text PUBLIC tl::expected PRIVATE fmt::fmt PkgConfig::utf8proc)
