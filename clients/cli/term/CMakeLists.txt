add_module(cli_term PUBLIC cli_base PRIVATE text fmt::fmt ICU::uc PkgConfig::edit)
