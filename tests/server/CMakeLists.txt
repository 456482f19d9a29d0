add_unit_tests(server hall_test.cpp room_state_test.cpp store_test.cpp LINK hall)
