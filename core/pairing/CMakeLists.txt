add_module(core_pairing)
