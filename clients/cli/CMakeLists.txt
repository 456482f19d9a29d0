# Each folder may use those before it.
foreach(folder base net term session view scene play analysis puzzles tournament bot commands command_line)
  add_subdirectory(${folder})
endforeach()

add_executable(taflhall main.cpp)
share_headers(taflhall PRIVATE)
target_link_libraries(taflhall PRIVATE cli_command_line)
