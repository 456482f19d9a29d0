add_module(http_client PUBLIC tl::expected PRIVATE CURL::libcurl OpenSSL::SSL)
