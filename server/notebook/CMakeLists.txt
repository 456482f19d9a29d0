add_module(notebook PUBLIC play PRIVATE accounts secrets)
