#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

/// The seam between net and hall: one client's connection, with nothing of sockets or games.
namespace taflhall {

using SharedFrame = std::shared_ptr<const std::string>;

inline SharedFrame share(std::string frame) {
  return std::make_shared<const std::string>(std::move(frame));
}

/// No call here blocks, and none calls back into the listener before it returns.
class Link {
 public:
  /// A link whose unsent output passes its limit is dropped.
  virtual void send(std::string_view frame) = 0;
  /// For a crowd: the frame keeps its place among this link's, but other links' work may go first.
  virtual void send_shared(const SharedFrame& frame) { send(*frame); }

  /// Stops `on_text` until `resume_reading`, which leaves the client's input waiting in TCP.
  virtual void pause_reading() = 0;
  virtual void resume_reading() = 0;

  /// Until this is called the link has only a short while to live.
  virtual void lift_hello_deadline() = 0;

  /// Closes the link, after what has been sent.
  virtual void dismiss() = 0;

  /// Pings the client, unless that was done lately. `round_trip` is the latest measure, or zero.
  virtual void measure_round_trip() = 0;
  [[nodiscard]] virtual std::chrono::milliseconds round_trip() const = 0;

 protected:
  ~Link() = default;
};

class LinkListener {
 public:
  virtual ~LinkListener() = default;
  virtual void on_text(std::string_view frame) = 0;
  virtual void on_binary() = 0;

  /// The last call. The link may not be used after it.
  virtual void on_closed() = 0;
};

}  // namespace taflhall
