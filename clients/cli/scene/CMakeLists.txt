add_module(cli_scene PUBLIC cli_view)
