file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_unit_tests(server ${sources} LINK app migrations secrets nlohmann_json::nlohmann_json)
# ASan's allocator finds double frees and leaks with no second build. Preloaded, it hangs at exit.
if(NOT TAFLHALL_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_options(server_tests PRIVATE -fsanitize=address)
endif()

add_test(NAME server-on-postgresql
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/on_postgresql.js $<TARGET_FILE:server_tests>)
set_tests_properties(server-on-postgresql PROPERTIES LABELS unit PROCESSORS 1 COST 1000)

# With all that http/ may include, the store is still out of reach.
add_library(wrong_dependency OBJECT EXCLUDE_FROM_ALL wrong_dependency.cpp)
target_include_directories(wrong_dependency PRIVATE $<TARGET_PROPERTY:http,INCLUDE_DIRECTORIES>)
set_target_properties(wrong_dependency PROPERTIES UNITY_BUILD OFF)
add_test(NAME wrong-dependency
  COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target wrong_dependency)
set_tests_properties(wrong-dependency PROPERTIES
  PASS_REGULAR_EXPRESSION "store/sql.hpp'?:? (No such file|file not found)" ENVIRONMENT LC_ALL=C)

add_executable(feed_copier ../e2e/server/feed_copier.cpp)
set_target_properties(feed_copier PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(feed_copier PRIVATE feed net)
add_dependencies(test_programs feed_copier)
