add_module(text PUBLIC tl::expected PRIVATE ICU::i18n ICU::uc fmt::fmt PkgConfig::utf8proc)
