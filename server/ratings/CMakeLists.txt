add_module(ratings PUBLIC rooms)
