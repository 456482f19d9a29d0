add_subdirectory(metrics)
add_subdirectory(net)
add_subdirectory(store)
add_subdirectory(hall)
add_subdirectory(site)

add_executable(taflhall-server logging.cpp main.cpp moderation.cpp settings.cpp)
target_compile_definitions(taflhall-server PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(taflhall-server PRIVATE net store hall site CLI11::CLI11 spdlog::spdlog)
