#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tests/bench/load/meter.hpp"

namespace taflhall::bench {

/// One epoll set. It and its connections belong to one thread at a time.
class Loop {
 public:
  Loop();
  Loop(const Loop&) = delete;
  ~Loop();

  /// Serves whatever is ready, waiting for something until `limit` at the latest.
  void turn(Time limit);
  /// Fails if `done` takes so long that it never will be.
  void run_until(const std::function<bool()>& done);
  void run_for(Clock::duration length);

 private:
  friend class Connection;
  int epoll_;
  std::string scratch_;
};

/// The least of a WebSocket client, to a port on loopback. Losing it fails the run.
class Connection {
 public:
  using Handler = std::function<void(std::string_view message)>;

  /// `greeting`, if any, is sent once the server has agreed to the upgrade.
  Connection(Loop& loop, int port, std::string_view path, std::string greeting, Handler handler);
  Connection(const Connection&) = delete;
  ~Connection();

  void send(std::string_view message);

 private:
  friend class Loop;
  void flush();
  void receive();
  void consume(std::string_view& bytes);

  Loop& loop_;
  int socket_;
  std::string greeting_;
  Handler handler_;
  std::string unsent_;
  std::string unread_;
  bool upgraded_ = false;
  bool blocked_ = false;
};

}  // namespace taflhall::bench
