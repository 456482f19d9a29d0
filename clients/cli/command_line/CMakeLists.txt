add_module(cli_command_line PUBLIC cli_session PRIVATE cli_commands cli_puzzles cli_view text CLI11::CLI11)
target_compile_definitions(cli_command_line PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
