add_module(operations PUBLIC async protocol PRIVATE text spdlog::spdlog)
