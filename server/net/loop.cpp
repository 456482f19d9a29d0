#include "server/net/loop.hpp"

#include <csignal>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>

#include "server/net/asio_types.hpp"

namespace taflhall::net {
namespace {

void repeat(std::unique_ptr<Timer> timer, std::chrono::milliseconds period,
            std::function<void()> task) {
  Timer& waiting = *timer;
  waiting.expires_after(period);
  waiting.async_wait(
      [timer = std::move(timer), period, task = std::move(task)](ErrorCode error) mutable {
        if (error) return;
        task();
        repeat(std::move(timer), period, std::move(task));
      });
}

}  // namespace

// Other threads only post, so the sockets need no locks.
Loop::Loop()
    : context_(std::make_unique<asio::io_context>(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO)) {}

Loop::~Loop() = default;

void Loop::post(std::function<void()> task) { asio::post(*context_, std::move(task)); }

void Loop::every(std::chrono::milliseconds period, std::function<void()> task) {
  repeat(std::make_unique<Timer>(*context_), period, std::move(task));
}

void Loop::on_stop_signal(std::function<void()> task) {
  auto signals = std::make_shared<asio::signal_set>(*context_, SIGINT, SIGTERM);
  signals->async_wait([signals, task = std::move(task)](ErrorCode error, int /*signal*/) {
    if (error) return;
    // Waiting again keeps the handlers in place, so a second signal does not cut the stop short.
    signals->async_wait([signals](ErrorCode /*error*/, int /*signal*/) {});
    task();
  });
}

/// Waking costs as much as several messages do. So a loop that has had much to do in this round
/// waits out the rest, and then takes together all that has come.
void Loop::run() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds round{1};
  constexpr std::size_t busy = 12;
  Clock::time_point end_of_round;
  std::size_t handled = 0;
  while (context_->run_one() > 0) {
    if (const auto now = Clock::now(); now >= end_of_round) {
      end_of_round = now + round;
      handled = 0;
    }
    handled += 1 + context_->poll();
    if (handled >= busy) std::this_thread::sleep_until(end_of_round);
  }
}

void Loop::stop() { context_->stop(); }

}  // namespace taflhall::net
