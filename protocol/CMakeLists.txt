add_library(protocol STATIC json.cpp text.cpp writer.cpp)
target_link_libraries(protocol
  PUBLIC tl::expected
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)
