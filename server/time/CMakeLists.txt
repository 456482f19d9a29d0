add_module(time )
