add_module(cli_puzzles PUBLIC cli_play PRIVATE text)
