add_module(secrets PRIVATE PkgConfig::sodium)
