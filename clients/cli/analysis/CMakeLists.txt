add_module(cli_analysis PUBLIC cli_play)
