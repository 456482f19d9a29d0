#pragma once

#include <chrono>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/time/running_clock.hpp"

namespace taflhall::net {

namespace asio = boost::asio;

using ErrorCode = boost::system::error_code;
/// So no connection is blamed for a silence in which it was the server that stood still.
using SteadyClock = RunningClock;

// One thread runs everything, so there are no strands, and naming the executor's type saves
// Asio from erasing it on every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;
using Timer = asio::basic_waitable_timer<std::chrono::steady_clock,
                                         asio::wait_traits<std::chrono::steady_clock>, Executor>;

}  // namespace taflhall::net
