add_module(cli_commands
  PUBLIC cli_play cli_session
  PRIVATE cli_analysis cli_bot cli_tournament http_client text)
