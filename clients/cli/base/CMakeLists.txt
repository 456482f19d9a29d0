add_library(cli_base INTERFACE)
share_headers(cli_base INTERFACE)
