add_module(cli_commands PUBLIC cli_session PRIVATE cli_analysis cli_bot cli_play http_client text)
