add_library(metrics STATIC metrics.cpp)
target_link_libraries(metrics PRIVATE PkgConfig::prometheus)
