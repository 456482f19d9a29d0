add_module(chat PUBLIC rooms PRIVATE accounts secrets)
