#pragma once

#include <chrono>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace taflhall::net {

namespace asio = boost::asio;

using ErrorCode = boost::system::error_code;
using SteadyClock = std::chrono::steady_clock;

// One thread runs everything, so there are no strands, and naming the executor's type saves
// Asio from erasing it on every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;
using Timer = asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Executor>;

}  // namespace taflhall::net
