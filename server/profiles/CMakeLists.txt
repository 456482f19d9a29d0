add_module(profiles PUBLIC ratings PRIVATE accounts archive)
