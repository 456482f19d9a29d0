add_library(net STATIC http_connection.cpp loop.cpp server.cpp websocket_connection.cpp)
target_link_libraries(net PRIVATE Boost::headers spdlog::spdlog Threads::Threads)
