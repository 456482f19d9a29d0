add_module(cli_view PUBLIC cli_term protocol fmt::fmt PRIVATE text)
