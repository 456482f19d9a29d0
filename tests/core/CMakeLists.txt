file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_unit_tests(core ${sources} LINK core text nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(core_tests PRIVATE
  RULE_CASES="${CMAKE_CURRENT_SOURCE_DIR}/variants/rule_cases.json")
