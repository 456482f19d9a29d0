add_unit_tests(record_file record_file_test.cpp LINK core_variants record_file text)
target_compile_definitions(record_file_tests PRIVATE INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs/")
