add_module(net PUBLIC link tl::expected words PRIVATE Boost::headers Boost::url spdlog::spdlog
  Threads::Threads)
