add_module(vacation PUBLIC feed rooms)
