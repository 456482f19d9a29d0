add_module(cli_bot PUBLIC child_process cli_play cli_session cli_tournament cli_view PRIVATE text)
