add_module(chat PUBLIC rooms)
