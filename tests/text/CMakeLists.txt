add_unit_tests(text text_test.cpp LINK text)
