#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "core/engine/search.hpp"

namespace taflhall::server {

/// Threads of low priority for searches. The one that is due first goes first, and under load each
/// is cut short rather than made late.
class SearchPool {
 public:
  using Clock = std::chrono::steady_clock;
  /// Set to call a search off.
  using Cancel = std::shared_ptr<std::atomic<bool>>;
  /// Runs on the pool's thread, and is destroyed there.
  using Work =
      std::function<void(core::search::Searcher&, const std::function<bool()>& should_stop)>;

  static constexpr std::size_t max_queued = 1024;

  explicit SearchPool(unsigned threads);
  ~SearchPool();

  /// False if the queue is full.
  bool submit(Clock::duration allowed, Cancel cancel, Work work);

 private:
  struct Task {
    Cancel cancel;
    Work work;
  };

  void run();
  void note_next_due();

  unsigned thread_count_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::multimap<Clock::time_point, Task> queue_;
  std::atomic<Clock::time_point> next_due_ = Clock::time_point::max();
  std::atomic<bool> is_stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace taflhall::server
