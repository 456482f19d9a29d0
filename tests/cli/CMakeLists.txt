add_unit_tests(cli address_test.cpp club_test.cpp outbox_test.cpp text_test.cpp typing_test.cpp LINK cli)
