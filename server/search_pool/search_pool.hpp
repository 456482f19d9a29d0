#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "core/engine/search.hpp"
#include "server/search_pool/search_memory.hpp"

namespace taflhall::server {

/// Threads of low priority for searches. The one that is due first goes first, and under load each
/// is cut short rather than made late.
class SearchPool {
 public:
  using Clock = std::chrono::steady_clock;
  /// Set to call a search off.
  using Cancel = std::shared_ptr<std::atomic<bool>>;

  /// What a piece of work is given.
  class Worker {
   public:
    Worker(SearchPool& pool, Cancel cancel, Clock::time_point end_of_share);

    [[nodiscard]] bool should_stop() const;
    /// On this thread alone.
    core::search::Searcher& searcher() { return searcher_; }
    /// Also on the pool's idle threads, until other work needs them.
    core::search::Finding search(const core::Game& game, const core::search::Skill& skill,
                                 std::uint64_t seed = 0);

   private:
    SearchPool& pool_;
    Cancel cancel_;
    Clock::time_point end_of_share_;
    SearchMemory::Loan loan_;
    core::search::Searcher searcher_;
  };

  /// Runs on the pool's thread, and is destroyed there.
  using Work = std::function<void(Worker&)>;

  static constexpr std::size_t max_queued = 1024;

  SearchPool(SearchMemory& memory, unsigned threads);
  ~SearchPool();

  /// False if the queue is full.
  bool submit(Clock::duration allowed, Cancel cancel, Work work);

  /// Those that are at work, or lent to a search.
  [[nodiscard]] int busy_threads() const { return busy_; }

 private:
  struct Task {
    Cancel cancel;
    Work work;
  };

  void run();
  void note_next_due();
  /// Counts them as busy, and says how many they are.
  int lend_idle_threads();

  SearchMemory& memory_;
  int thread_count_;
  std::atomic<int> busy_ = 0;  // above thread_count_ until a search gives back those it was lent
  std::mutex mutex_;
  std::condition_variable wake_;
  std::multimap<Clock::time_point, Task> queue_;
  std::atomic<Clock::time_point> next_due_ = Clock::time_point::max();
  std::atomic<bool> is_stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace taflhall::server
