add_module(engine_commands
  PUBLIC core_rules
  PRIVATE core_endings core_engine core_variants record_file text fmt::fmt nlohmann_json::nlohmann_json)

add_executable(taflhall-engine main.cpp)
target_compile_definitions(taflhall-engine PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(taflhall-engine PRIVATE engine_commands core_engine core_variants CLI11::CLI11 fmt::fmt)
