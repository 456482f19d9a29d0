add_library(net STATIC http_connection.cpp loop.cpp probe.cpp server.cpp websocket_connection.cpp)
target_link_libraries(net PUBLIC tl::expected PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
