add_module(engine_commands
  PUBLIC core_rules
  PRIVATE core_endings core_engine core_puzzles core_variants record_file text fmt::fmt nlohmann_json::nlohmann_json
          Threads::Threads)
target_compile_definitions(engine_commands PUBLIC TAFLHALL_VERSION="${PROJECT_VERSION}")

add_executable(taflhall-engine main.cpp)
target_link_libraries(taflhall-engine PRIVATE engine_commands core_engine core_variants CLI11::CLI11 fmt::fmt)
