add_module(notebook PUBLIC notices play PRIVATE accounts secrets)
