#pragma once

#include <boost/asio/connect.hpp>
#include <boost/beast/core/error.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/websocket/error.hpp>

#include "clients/cli/net/address.hpp"
#include "clients/cli/net/transport.hpp"

namespace taflhall::cli {

namespace beast = boost::beast;

/// Words that can follow "Cannot reach the server:".
inline std::string reason_for(error_code error) {
  if (error == beast::error::timeout) return "it stopped answering";
  if (error == beast::http::error::body_limit) return "its answer is too long";
  if (error == beast::websocket::error::closed || error == asio::error::eof ||
      error == asio::ssl::error::stream_truncated || error == beast::http::error::end_of_stream ||
      error == beast::http::error::partial_message) {
    return "it closed the connection";
  }
  return error.message();
}

/// Finds a server and connects a transport to it, with TLS if the address asks for that.
class Dialer {
 public:
  /// Keeps references to `server` and `transport`. One of the two handlers is called, once.
  Dialer(const ServerAddress& server, Transport& transport, std::function<void()> connected,
         std::function<void(std::string)> failed)
      : server_(server),
        transport_(transport),
        resolver_(transport.get_executor()),
        connected_(std::move(connected)),
        failed_(std::move(failed)) {}

  void dial() {
    resolver_.async_resolve(server_.host, std::to_string(server_.port),
                            [this](error_code error, const tcp::resolver::results_type& found) {
                              error ? failed_("no such host was found") : connect(found);
                            });
  }

 private:
  using tcp = asio::ip::tcp;

  void connect(const tcp::resolver::results_type& endpoints) {
    auto& tcp_socket = transport_.next_layer();
    asio::async_connect(tcp_socket, endpoints, [&](error_code error, const tcp::endpoint&) {
      if (error) return failed_(reason_for(error));
      tcp_socket.set_option(tcp::no_delay(true));
      server_.secure ? secure() : connected_();
    });
  }

  void secure() {
    transport_.async_secure(server_.host, [this](error_code error) {
      if (!error) return connected_();
      const auto fault = transport_.certificate_fault();
      failed_(fault ? "its certificate was refused: " + *fault
                    : "TLS failed: " + reason_for(error));
    });
  }

  const ServerAddress& server_;
  Transport& transport_;
  tcp::resolver resolver_;
  std::function<void()> connected_;
  std::function<void(std::string)> failed_;
};

}  // namespace taflhall::cli
