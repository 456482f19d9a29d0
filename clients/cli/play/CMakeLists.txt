add_module(cli_play PUBLIC cli_scene cli_session PRIVATE text)
