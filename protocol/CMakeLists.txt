add_module(protocol PUBLIC json text words tl::expected PRIVATE fmt::fmt)
