add_module(cli_tournament PUBLIC cli_play cli_session cli_view PRIVATE text)
