add_unit_tests(core
  allocation_test.cpp endings_test.cpp guide_test.cpp notation_test.cpp objection_test.cpp
  perft_test.cpp random_games_test.cpp record_reading_test.cpp record_writing_test.cpp
  rule_cases_test.cpp rules_string_test.cpp search_test.cpp setup_test.cpp
  tafl_custom_test.cpp tafl_options_test.cpp
  LINK core nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(core_tests PRIVATE RULE_CASES="${CMAKE_CURRENT_SOURCE_DIR}/rule_cases.json")
