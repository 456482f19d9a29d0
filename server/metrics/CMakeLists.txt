add_module(metrics PRIVATE PkgConfig::prometheus)
