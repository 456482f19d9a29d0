add_module(services PUBLIC metrics operations store time)
