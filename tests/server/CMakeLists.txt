add_unit_tests(server 
  address_test.cpp hall_test.cpp quota_test.cpp room_state_test.cpp store_test.cpp
  LINK hall site)
