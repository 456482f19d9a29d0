add_module(sessions PUBLIC link services)
