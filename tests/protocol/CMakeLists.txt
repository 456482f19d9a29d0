add_unit_tests(protocol events_test.cpp requests_test.cpp writer_test.cpp
  LINK protocol json)
