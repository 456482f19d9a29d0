add_unit_tests(text decode_test.cpp names_test.cpp text_test.cpp LINK text)
