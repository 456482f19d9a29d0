#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace taflhall::net {

/// The network thread's event loop. Everything but the store's workers runs on it.
class Loop {
 public:
  Loop();
  ~Loop();

  /// The only member that other threads may call.
  void post(std::function<void()> task);

  void every(std::chrono::milliseconds period, std::function<void()> task);

  /// Runs `task` on the first SIGINT or SIGTERM.
  void on_stop_signal(std::function<void()> task);

  void run();
  void stop();

  boost::asio::io_context& context() { return *context_; }

 private:
  std::unique_ptr<boost::asio::io_context> context_;
};

}  // namespace taflhall::net
