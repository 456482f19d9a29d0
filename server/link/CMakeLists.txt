add_module(link )
