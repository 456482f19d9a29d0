#include "clients/cli/net/socket.hpp"

#include <chrono>
#include <deque>
#include <thread>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "clients/cli/net/dialer.hpp"
#include "clients/cli/net/mailbox.hpp"

namespace taflhall::cli {
namespace {

namespace websocket = beast::websocket;

constexpr std::chrono::seconds max_connect_time{8};
constexpr std::chrono::seconds max_silence{16};  // Beast pings when half of it has passed
constexpr std::size_t max_event_bytes = std::size_t{1024} * 1024;
constexpr std::size_t max_unread_frames = 4096;
constexpr std::size_t max_unsent_frames = 64;

}  // namespace

/// Apart from the public members, everything here runs on `thread_`.
class Socket::Worker {
 public:
  explicit Worker(ServerAddress server) : server_(std::move(server)) {
    thread_ = std::thread([this] {
      try {
        connect();
        io_.run();
      } catch (const std::exception& fault) {
        close(fault.what());
      }
    });
  }

  ~Worker() {
    io_.stop();
    thread_.join();
  }

  void send(std::string frame) {
    asio::post(io_, [this, frame = std::move(frame)]() mutable {
      if (unsent_.size() == max_unsent_frames) return close("it stopped reading");
      unsent_.push_back(std::move(frame));
      if (unsent_.size() == 1) write();
    });
  }

  Mailbox<SocketEvent>& events() { return events_; }

 private:
  void connect() {
    connect_timer_.expires_after(max_connect_time);
    connect_timer_.async_wait([this](error_code cancelled) {
      if (!cancelled) close("it did not answer");
    });
    dialer_.dial();
  }

  void upgrade() {
    stream_.read_message_max(max_event_bytes);
    stream_.set_option(websocket::stream_base::timeout{websocket::stream_base::none(), max_silence,
                                                       /*keep_alive_pings=*/true});
    const std::string target = server_.path + "/ws";
    stream_.async_handshake(response_, server_.authority(), target, [=, this](error_code error) {
      if (error == websocket::error::upgrade_declined) {
        return close("it answered HTTP " + std::to_string(response_.result_int()) + " at " +
                     target);
      }
      if (error) return close(reason_for(error));
      connect_timer_.cancel();
      events_.put(Opened{});
      read();
    });
  }

  void read() {
    stream_.async_read(incoming_, [this](error_code error, std::size_t) {
      if (error) return close(reason_for(error));
      if (events_.size() >= max_unread_frames) return close("too many events were left unread");
      events_.put(Frame{beast::buffers_to_string(incoming_.data())});
      incoming_.clear();
      read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()), [this](error_code error, std::size_t) {
      if (error) return close(reason_for(error));
      unsent_.pop_front();
      if (!unsent_.empty()) write();
    });
  }

  /// No handler runs after this, so Closed is reported once.
  void close(std::string reason) {
    io_.stop();
    events_.put(Closed{std::move(reason)});
  }

  ServerAddress server_;
  Mailbox<SocketEvent> events_;
  websocket::response_type response_;
  beast::flat_buffer incoming_;
  std::deque<std::string> unsent_;
  asio::io_context io_;
  asio::steady_timer connect_timer_{io_};
  websocket::stream<Transport, /*deflateSupported=*/false> stream_{io_};
  Dialer dialer_{server_, stream_.next_layer(), [this] { upgrade(); },
                 [this](std::string reason) { close(std::move(reason)); }};
  std::thread thread_;
};

Socket::Socket(const ServerAddress& server) : worker_(std::make_unique<Worker>(server)) {}

Socket::~Socket() = default;

void Socket::send(std::string frame) { worker_->send(std::move(frame)); }

std::optional<SocketEvent> Socket::take() { return worker_->events().take(); }

int Socket::ready_fd() const { return worker_->events().ready_fd(); }

}  // namespace taflhall::cli
