add_module(cli_net
  PUBLIC tl::expected
  PRIVATE cli_base text Boost::url fmt::fmt OpenSSL::SSL Threads::Threads)
