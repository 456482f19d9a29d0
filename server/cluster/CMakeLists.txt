add_module(cluster PUBLIC rooms)
