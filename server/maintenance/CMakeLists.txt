add_module(maintenance PUBLIC store PRIVATE accounts http_client migrations secrets fmt::fmt)
