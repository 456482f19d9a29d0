add_module(net PUBLIC link time tl::expected words PRIVATE Boost::headers Boost::url spdlog::spdlog
  Threads::Threads)
