add_module(notices PUBLIC feed rooms)
