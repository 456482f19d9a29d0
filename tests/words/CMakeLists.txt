add_unit_tests(words english_test.cpp LINK words)
