#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/role.hpp>

namespace taflhall::cli {

namespace asio = boost::asio;
using boost::system::error_code;

/// A TCP stream that may have TLS on top, chosen at run time. Buffers and handlers lose their
/// types here, so the WebSocket above and the TLS below are each compiled once.
class Transport {
 public:
  using executor_type = asio::ip::tcp::socket::executor_type;

  explicit Transport(asio::io_context& io) : tcp_(io) {}

  executor_type get_executor() { return tcp_.get_executor(); }
  asio::ip::tcp::socket& next_layer() { return tcp_; }

  /// Succeeds only if the system trusts the server's certificate and it was made for `host`.
  void async_secure(const std::string& host, std::function<void(error_code)> done) {
    asio::ssl::context context(asio::ssl::context::tls_client);
    context.set_default_verify_paths();
    context.set_verify_mode(asio::ssl::verify_peer);
    SSL* ssl = tls_.emplace(tcp_, context).native_handle();
    SSL_set_min_proto_version(ssl, TLS1_2_VERSION);
    // An address is checked as an address, and may not be sent as a server name.
    const bool named =
        X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1 ||
        (SSL_set1_host(ssl, host.c_str()) == 1 && SSL_set_tlsext_host_name(ssl, host.c_str()) == 1);
    if (!named) return done(asio::error::invalid_argument);
    tls_->async_handshake(asio::ssl::stream_base::client, std::move(done));
  }

  /// What was wrong with the certificate, if that is why async_secure failed.
  std::optional<std::string> certificate_fault() {
    const long result = SSL_get_verify_result(tls_->native_handle());
    if (result == X509_V_OK) return std::nullopt;
    return X509_verify_cert_error_string(result);
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const auto list = listed<asio::mutable_buffer>(buffers);
    Completion done = erased(std::forward<Handler>(handler));
    if (tls_) return tls_->async_read_some(list, std::move(done));
    tcp_.async_read_some(list, std::move(done));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const auto list = listed<asio::const_buffer>(buffers);
    Completion done = erased(std::forward<Handler>(handler));
    if (tls_) return tls_->async_write_some(list, std::move(done));
    tcp_.async_write_some(list, std::move(done));
  }

  /// Beast calls this after the closing frames, when neither side has more to say.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Transport& transport,
                             Handler&& handler) {
    error_code ignored;
    transport.tcp_.close(ignored);
    asio::post(transport.get_executor(),
               [done = std::forward<Handler>(handler)]() mutable { done(error_code()); });
  }

 private:
  using Completion = std::function<void(error_code, std::size_t)>;

  template <class Buffer, class Buffers>
  static std::vector<Buffer> listed(const Buffers& buffers) {
    return {asio::buffer_sequence_begin(buffers), asio::buffer_sequence_end(buffers)};
  }

  /// Beast's handlers can only be moved, and std::function wants to copy.
  template <class Handler>
  static Completion erased(Handler handler) {
    return [shared = std::make_shared<Handler>(std::move(handler))](
               error_code error, std::size_t bytes) { (*shared)(error, bytes); };
  }

  asio::ip::tcp::socket tcp_;
  std::optional<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
};

}  // namespace taflhall::cli
