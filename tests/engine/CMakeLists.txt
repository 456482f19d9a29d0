add_unit_tests(engine signature_test.cpp LINK engine_commands)
