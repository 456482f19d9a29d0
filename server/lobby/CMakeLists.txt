add_module(lobby PUBLIC play PRIVATE secrets)
