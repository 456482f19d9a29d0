# Each folder may use those before it.
foreach(folder base net term session view scene play analysis bot commands)
  add_subdirectory(${folder})
endforeach()

add_executable(taflhall command_line.cpp main.cpp)
share_headers(taflhall PRIVATE)
target_compile_definitions(taflhall PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(taflhall PRIVATE cli_commands cli_view text CLI11::CLI11)
