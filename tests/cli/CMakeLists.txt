file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_unit_tests(cli ${sources} LINK cli_bot)
