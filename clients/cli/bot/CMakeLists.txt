add_module(cli_bot PUBLIC child_process cli_session cli_view PRIVATE cli_play text)
