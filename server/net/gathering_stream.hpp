#pragma once

#include <memory>
#include <string>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/asio_types.hpp"
#include "server/net/flush_list.hpp"

namespace taflhall::net {

/// The layer under a WebSocket. A write only appends to a buffer, whole, so it never blocks and
/// frames never interleave. What has gathered goes out in one `send`, so a reply and its `state`
/// share a system call.
class GatheringStream {
 public:
  using executor_type = Executor;

  GatheringStream(Socket socket, FlushList<GatheringStream>& flush_list)
      : socket_(std::move(socket)), flush_list_(flush_list) {
    ErrorCode ignored;
    socket_.non_blocking(true, ignored);
  }

  /// `owner` holds this stream, and is kept alive while there is output to send.
  void set_owner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  [[nodiscard]] std::size_t unsent_bytes() const { return unsent_.size(); }

  /// Sends what the socket will take right now.
  void flush() {
    if (unsent_.empty()) return;
    ErrorCode error;
    unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
    if (error && error != asio::error::would_block) return close();
    if (unsent_.empty()) flush_list_.take_back(std::exchange(unsent_, {}));
  }

  /// Sends what `write` writes at once, instead of when the current handler ends.
  template <class Write>
  void send_now(const Write& write) {
    const bool was_sending = std::exchange(is_sending_, true);
    write();
    if (!was_sending) keep_sending();
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
    std::string().swap(unsent_);
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    const std::size_t before = unsent_.size();
    if (before == 0) unsent_ = flush_list_.lend_buffer();
    for (const asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      unsent_.append(static_cast<const char*>(buffer.data()), buffer.size());
    }
    if (!std::exchange(is_sending_, true)) flush_list_.add({owner_.lock(), this});
    return unsent_.size() - before;
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t written = write_some(buffers);
    asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                                ErrorCode(), written));
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  // Beast lets a stream be written synchronously only if it could also be read so.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error);

 private:
  friend FlushList<GatheringStream>;

  void keep_sending() {
    flush();
    is_sending_ = !unsent_.empty();
    if (!is_sending_) return;
    socket_.async_wait(Socket::wait_write,
                       [this, owner = owner_.lock()](ErrorCode /*error*/) { keep_sending(); });
  }

  Socket socket_;
  FlushList<GatheringStream>& flush_list_;
  std::string unsent_;
  std::weak_ptr<void> owner_;
  bool is_sending_ = false;
};

/// Beast calls this after the close frame, which must leave before the socket is shut down.
template <class Handler>
void async_teardown(boost::beast::role_type role, GatheringStream& stream, Handler&& handler) {
  stream.flush();
  boost::beast::websocket::async_teardown(role, stream.next_layer(),
                                          std::forward<Handler>(handler));
}

}  // namespace taflhall::net
