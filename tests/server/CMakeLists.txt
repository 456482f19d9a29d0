add_unit_tests(server
  account_test.cpp address_test.cpp analysis_test.cpp chat_test.cpp clock_test.cpp computer_test.cpp hall_test.cpp offer_test.cpp
  quota_test.cpp rating_test.cpp room_state_test.cpp store_test.cpp
  LINK hall site)
