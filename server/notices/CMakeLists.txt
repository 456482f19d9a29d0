add_module(notices PUBLIC feed rooms PRIVATE secrets text)
