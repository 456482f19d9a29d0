add_module(cli_session PUBLIC cli_net cli_term protocol fmt::fmt PRIVATE text)
