add_module(play PUBLIC feed ratings rooms PRIVATE accounts computer secrets)
