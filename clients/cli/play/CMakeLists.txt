add_module(cli_play PUBLIC cli_session cli_view PRIVATE text)
