#include "server/net/websocket_connection.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/container/small_vector.hpp>
#include <spdlog/spdlog.h>

#include "server/net/gathering_stream.hpp"
#include "server/net/http_fields.hpp"
#include "server/net/text_header.hpp"

namespace taflhall::net {
namespace {

namespace websocket = boost::beast::websocket;

constexpr int pings_per_silence = 3;
constexpr std::chrono::seconds close_grace{5};
constexpr std::chrono::seconds measuring_period{2};
constexpr std::size_t usual_frame_bytes = 192;
constexpr std::size_t max_shared_frames = 16;

class WebSocketConnection final : public Connection,
                                  public Link,
                                  public BroadcastQueue::Recipient,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Shared& shared, Arrival arrival)
      : shared_(shared),
        permits_(std::move(arrival.permits)),
        stream_(std::move(arrival.socket), shared.flushes),
        last_heard_(SteadyClock::now()),
        deadline_(last_heard_ + shared.settings.hello_timeout) {
    shared_.connections.push_back(*this);
    stream_.read_message_max(shared_.settings.max_frame_bytes);
    stream_.control_callback([this](websocket::frame_type type, std::string_view /*payload*/) {
      note_life();
      if (type == websocket::frame_type::pong && std::exchange(awaits_pong_, false))
        round_trip_ = last_heard_ - last_ping_;
    });
  }

  void accept(const Handshake& handshake, HttpRequest request) {
    stream_.next_layer().set_owner(weak_from_this());
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { add_required_fields(response); }));
    stream_.async_accept(
        handshake, [self = shared_from_this(), request = std::move(request)](ErrorCode error) {
          if (error) return;
          self->listener_ = self->shared_.application->on_link(*self, request);
          self->read();
        });
  }

  void send(std::string_view frame) override {
    write_shared_frames();
    write(frame);
  }

  void send_shared(const SharedFrame& frame) override {
    if (shared_frames_.size() == max_shared_frames) write_shared_frames();
    shared_frames_.push_back(frame);
    shared_.broadcasts.add(*this);
  }

  void warm_up() override {
    constexpr int cache_line = 64;
    const auto* state = reinterpret_cast<const char*>(&stream_.next_layer());
    for (int offset = 0; offset < 5 * cache_line; offset += cache_line)
      __builtin_prefetch(state + offset);
  }

  void take_turn() override {
    stream_.next_layer().send_now([this] { write_shared_frames(); });
  }

  void pause_reading() override { is_paused_ = true; }

  void resume_reading() override {
    is_paused_ = false;
    if (const auto self = std::exchange(parked_self_, nullptr)) read();
  }

  void lift_hello_deadline() override {
    if (!is_closing_) deadline_ = SteadyClock::time_point::max();
  }

  void dismiss() override { close({websocket::close_code::normal, "signed out"}); }

  void measure_round_trip() override {
    if (is_open() && !awaits_pong_ && SteadyClock::now() - last_ping_ >= measuring_period) ping();
  }

  [[nodiscard]] std::chrono::milliseconds round_trip() const override {
    return std::chrono::floor<std::chrono::milliseconds>(round_trip_);
  }

  void check_deadlines(SteadyClock::time_point now) override {
    const auto silence_timeout = SteadyClock::duration(shared_.settings.silence_timeout);
    const auto silence = now - last_heard_;
    if (now >= deadline_) {
      is_closing_ ? drop() : close({websocket::close_code::policy_error, "no hello"});
    } else if (is_paused_) {
      note_life();  // it is we who are not listening
    } else if (silence >= silence_timeout || is_clogged()) {
      drop();
    } else if (is_open() && silence >= silence_timeout * (pings_sent_ + 1) / pings_per_silence) {
      ++pings_sent_;
      ping();
    }
  }

  void go_away() override { close({websocket::close_code::going_away, "the server is stopping"}); }

  /// With the code of a restart, which every client knows to follow by reconnecting.
  void send_elsewhere() override {
    close({websocket::close_code::going_away, "the server cannot reach its database"});
  }

  void drop() override {
    stream_.next_layer().close();
    resume_reading();  // the read fails, and that tells the listener
  }

 private:
  bool is_open() {
    return !is_closing_ && stream_.is_open() && stream_.next_layer().next_layer().is_open();
  }

  void write(std::string_view frame) {
    if (!is_open()) return;
    const TextHeader header(frame.size());
    stream_.next_layer().write_some(
        std::array{asio::const_buffer(header.bytes().data(), header.bytes().size()),
                   asio::const_buffer(frame.data(), frame.size())});
    if (is_clogged()) {
      spdlog::info("dropped a connection that stopped reading");
      drop();
    }
  }

  void write_shared_frames() {
    for (const SharedFrame& frame : shared_frames_) write(*frame);
    shared_frames_.clear();
  }

  bool is_clogged() {
    GatheringStream& output = stream_.next_layer();
    if (output.unsent_bytes() > shared_.settings.max_unsent_bytes) output.flush();
    return output.unsent_bytes() > shared_.settings.max_unsent_bytes;
  }

  void ping() {
    last_ping_ = SteadyClock::now();
    awaits_pong_ = true;
    ErrorCode ignored;
    stream_.ping({}, ignored);
  }

  void note_life() {
    last_heard_ = SteadyClock::now();
    pings_sent_ = 0;
  }

  void close(const websocket::close_reason& reason) {
    if (is_closing_) return;
    write_shared_frames();
    if (!is_open()) return drop();
    is_closing_ = true;
    deadline_ = SteadyClock::now() + close_grace;
    stream_.async_close(reason, [self = shared_from_this()](ErrorCode /*error*/) { self->drop(); });
  }

  /// Only a long frame needs a buffer from the heap, so an idle connection holds none.
  void read() {
    stream_.async_read_some(asio::buffer(start_of_frame_), [self = shared_from_this()](
                                                               ErrorCode error, std::size_t bytes) {
      if (error) return self->on_end();
      const std::string_view start(self->start_of_frame_.data(), bytes);
      self->stream_.is_message_done() ? self->on_frame(start) : self->read_rest(start);
    });
  }

  void read_rest(std::string_view start) {
    const auto frame = std::make_shared<boost::beast::flat_buffer>();
    frame->commit(asio::buffer_copy(frame->prepare(start.size()), asio::buffer(start)));
    stream_.async_read(
        *frame, [self = shared_from_this(), frame](ErrorCode error, std::size_t /*bytes*/) {
          if (error) return self->on_end();
          self->on_frame({static_cast<const char*>(frame->data().data()), frame->size()});
        });
  }

  void on_frame(std::string_view frame) {
    if (!is_open()) return on_end();
    note_life();
    stream_.got_text() ? listener_->on_text(frame) : listener_->on_binary();
    if (is_paused_) {
      parked_self_ = shared_from_this();
    } else {
      read();
    }
  }

  void on_end() {
    if (!is_closing_) stream_.next_layer().close();
    std::exchange(listener_, nullptr)->on_closed();
  }

  boost::container::small_vector<SharedFrame, 1> shared_frames_;  // not yet written
  Shared& shared_;
  std::vector<Permit> permits_;
  websocket::stream<GatheringStream, /*deflateSupported=*/false> stream_;
  std::shared_ptr<LinkListener> listener_;
  std::array<char, usual_frame_bytes> start_of_frame_{};

  std::shared_ptr<WebSocketConnection> parked_self_;  // stands in for the pending read while paused
  SteadyClock::time_point last_heard_;
  SteadyClock::time_point deadline_;  // for the hello, and then for the closing handshake
  SteadyClock::time_point last_ping_;
  SteadyClock::duration round_trip_{};
  int pings_sent_ = 0;
  bool awaits_pong_ = false;

  bool is_paused_ = false;
  bool is_closing_ = false;
};

}  // namespace

void serve_websocket(Shared& shared, Arrival arrival, const Handshake& handshake,
                     HttpRequest request) {
  std::make_shared<WebSocketConnection>(shared, std::move(arrival))
      ->accept(handshake, std::move(request));
}

}  // namespace taflhall::net
