add_module(net PUBLIC link tl::expected PRIVATE words Boost::headers spdlog::spdlog
  Threads::Threads)
