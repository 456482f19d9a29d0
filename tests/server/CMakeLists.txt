add_unit_tests(server
  account_test.cpp address_test.cpp analysis_test.cpp chat_test.cpp clock_test.cpp computer_test.cpp hall_test.cpp offer_test.cpp
  quota_test.cpp rating_test.cpp room_state_test.cpp store_test.cpp
  LINK hall site)

add_test(NAME server-on-postgresql
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/on_postgresql.js $<TARGET_FILE:server_tests>)
set_tests_properties(server-on-postgresql PROPERTIES LABELS unit PROCESSORS 1 COST 1000)
