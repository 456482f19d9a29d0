#include <algorithm>
#include <cctype>
#include <cstdio>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/file_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>
#include <spdlog/spdlog.h>

#include "server/net/http_fields.hpp"
#include "server/net/websocket_connection.hpp"
#include "words/phrase.hpp"

namespace taflhall::net {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t idle_buffer_bytes = 1024;

/// RFC 9112, 3.2.2: a target may be a whole URL, whose host then counts instead of `Host`.
void accept_absolute_form(HttpRequest& request) {
  // Browsers leave characters bare in a query that a strict parser refuses.
  const std::string address(request.path());
  const auto url = boost::urls::parse_absolute_uri(address);
  if (!url || url->encoded_host().empty() || url->has_userinfo()) return;
  if (url->scheme_id() != boost::urls::scheme::http &&
      url->scheme_id() != boost::urls::scheme::https)
    return;
  const std::string_view path = url->encoded_path();
  request.headers["host"] = std::string_view(url->encoded_authority());
  request.target.replace(0, address.size(), path.empty() ? "/" : path);
}

HttpRequest plain_request(Handshake& message, const std::string& peer) {
  HttpRequest request{std::string(message.method_string()), std::string(message.target())};
  for (const auto& field : message) {
    std::string name(field.name_string());
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    std::string& value = request.headers[name];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  request.body = std::move(message.body());
  request.peer = peer;
  if (!request.target.starts_with('/')) accept_absolute_form(request);
  return request;
}

struct FileResponse {
  http::response<http::file_body> message;
  std::optional<http::response_serializer<http::file_body>> serializer;  // once the file is open
};

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Shared& shared, Arrival arrival) : shared_(shared), arrival_(std::move(arrival)) {
    shared_.connections.push_back(*this);
  }

  void read() {
    // One deadline for the whole request, so that dripping bytes buys no time.
    start_deadline();
    parser_.emplace();
    parser_->header_limit(shared_.settings.max_header_bytes);
    parser_->body_limit(shared_.settings.max_body_bytes);
    is_answering_ = false;
    http::async_read_header(arrival_.socket, buffer_, *parser_,
                            [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                              error ? self->on_unreadable(error) : self->on_header();
                            });
  }

  void check_deadlines(SteadyClock::time_point now) override {
    if (now >= deadline_) drop();
  }

  void go_away() override {
    if (!is_answering_) drop();
  }

  void drop() override {
    ErrorCode ignored;
    arrival_.socket.close(ignored);
  }

 private:
  void start_deadline() { deadline_ = SteadyClock::now() + shared_.settings.http_timeout; }

  /// A request's time begins with its first byte, however long the connection was idle before.
  void await_next_request() {
    if (buffer_.size() > 0) return read();
    is_answering_ = false;
    parser_.reset();
    buffer_.shrink_to_fit();
    deadline_ = SteadyClock::now() + shared_.settings.keep_alive_timeout;
    arrival_.socket.async_read_some(
        buffer_.prepare(idle_buffer_bytes),
        [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
          if (error) return;
          self->buffer_.commit(bytes);
          self->read();
        });
  }

  void on_header() {
    if (parser_->is_done()) return on_request();
    const Handshake& message = parser_->get();
    // RFC 9110, 10.1.1: the client holds its body back until it hears this.
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    if (message.version() < 11 ||
        !http::token_list(message[http::field::expect]).exists("100-continue"))
      return read_body();
    asio::async_write(arrival_.socket, asio::buffer(go_on),
                      [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                        if (!error) self->read_body();
                      });
  }

  void read_body() {
    http::async_read(arrival_.socket, buffer_, *parser_,
                     [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                       error ? self->on_unreadable(error) : self->on_request();
                     });
  }

  void on_unreadable(ErrorCode error) {
    const auto refuse = [&](unsigned status, const words::Phrase& why) {
      write(shared_.application->refusal(plain_request(parser_->get(), arrival_.peer), status, why),
            /*keep_alive=*/false);
    };
    if (error == http::error::body_limit) {
      refuse(413, {"http.body_too_large", {{"most", shared_.settings.max_body_bytes}}});
    } else if (error == http::error::header_limit) {
      refuse(431, {"http.headers_too_large"});
    } else if (error.category() == ErrorCode(http::error::bad_method).category() &&
               error != http::error::end_of_stream && error != http::error::partial_message) {
      refuse(400, {"http.not_http"});
    }
  }

  void on_request() {
    Handshake& message = parser_->get();
    HttpRequest request = plain_request(message, arrival_.peer);
    is_answering_ = true;
    deadline_ = SteadyClock::time_point::max();  // the wait is now ours, not the client's
    if (!boost::beast::websocket::is_upgrade(message)) {
      shared_.application->on_request(request, [self = shared_from_this()](HttpResponse response) {
        self->write(std::move(response), self->parser_->get().keep_alive());
      });
    } else if (auto permit = shared_.application->admit_upgrade(request)) {
      arrival_.permits.push_back(std::move(*permit));
      serve_websocket(shared_, std::move(arrival_), message, std::move(request));
    } else {
      write(std::move(permit.error()), /*keep_alive=*/false);
    }
  }

  void write(HttpResponse response, bool keep_alive) {
    start_deadline();
    response_ = {};
    response_.version(parser_->get().version() == 10 ? 10 : 11);
    response_.result(response.status);
    if (!response.content_type.empty())
      response_.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    add_required_fields(response_);
    response_.keep_alive(keep_alive);
    if (!response.spent_file.empty()) return write_file(response.spent_file, keep_alive);
    if (response_.result() != http::status::not_modified)
      response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
    http::async_write(
        arrival_.socket, response_,
        [self = shared_from_this(), keep_alive](ErrorCode error, std::size_t /*bytes*/) {
          if (!error) self->on_written(keep_alive);
        });
  }

  void write_file(const std::string& path, bool keep_alive) {
    const auto file = std::make_shared<FileResponse>();
    ErrorCode error;
    file->message.body().open(path.c_str(), boost::beast::file_mode::scan, error);
    std::remove(path.c_str());
    if (error) return drop();
    file->message.base() = std::move(response_.base());
    file->message.prepare_payload();
    file->serializer.emplace(file->message);
    write_some_of(file, keep_alive);
  }

  /// A file may take any time, so long as it keeps moving.
  void write_some_of(const std::shared_ptr<FileResponse>& file, bool keep_alive) {
    start_deadline();
    http::async_write_some(
        arrival_.socket, *file->serializer,
        [self = shared_from_this(), file, keep_alive](ErrorCode error, std::size_t /*bytes*/) {
          if (error) return;
          file->serializer->is_done() ? self->on_written(keep_alive)
                                      : self->write_some_of(file, keep_alive);
        });
  }

  void on_written(bool keep_alive) {
    response_ = {};
    if (keep_alive) return await_next_request();
    is_answering_ = false;
    ErrorCode ignored;
    arrival_.socket.shutdown(Socket::shutdown_send, ignored);
    discard_input();
  }

  /// Closing with input unread would reset the connection, and the client could lose the answer.
  void discard_input() {
    constexpr std::size_t chunk = 16384;
    arrival_.socket.async_read_some(
        buffer_.prepare(chunk),
        [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
          if (!error) self->discard_input();
        });
  }

  Shared& shared_;
  Arrival arrival_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
  SteadyClock::time_point deadline_;
  bool is_answering_ = false;
};

}  // namespace

void serve_http(Shared& shared, Arrival arrival) {
  std::make_shared<HttpConnection>(shared, std::move(arrival))->read();
}

}  // namespace taflhall::net
