add_module(text PUBLIC tl::expected words PRIVATE fmt::fmt ICU::i18n ICU::uc)
