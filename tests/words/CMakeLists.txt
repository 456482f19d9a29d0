add_unit_tests(words english_test.cpp LINK words)

add_test(NAME words/catalogue COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/catalogue.test.js)
set_tests_properties(words/catalogue PROPERTIES LABELS words)
