add_executable(taflhall-engine engine.cpp main.cpp replay.cpp)
target_compile_definitions(taflhall-engine PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(taflhall-engine PRIVATE core CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
share_headers(taflhall-engine PRIVATE)
