#include "server/search_pool/search_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace taflhall::server {

SearchPool::Worker::Worker(SearchPool& pool, Cancel cancel, Clock::time_point end_of_share)
    : pool_(pool),
      cancel_(std::move(cancel)),
      end_of_share_(end_of_share),
      loan_(pool.memory_.borrow()),
      searcher_({loan_.table}) {}

bool SearchPool::Worker::should_stop() const {
  return pool_.is_stopping_ || *cancel_ ||
         Clock::now() >= std::min(end_of_share_, pool_.next_due_.load());
}

/// A search cannot shed threads, so it begins again with fewer. The table has what it had found.
core::search::Finding SearchPool::Worker::search(const core::Game& game,
                                                 const core::search::Skill& skill,
                                                 std::uint64_t seed) {
  core::search::Finding deepest;
  for (bool is_recalled = true; is_recalled;) {
    is_recalled = false;
    const int lent = pool_.lend_idle_threads();
    const auto should_pause = [&] {
      if (should_stop()) return true;
      if (lent > 0 && pool_.busy_ > pool_.thread_count_) is_recalled = true;
      return is_recalled;
    };
    auto finding =
        core::search::Searcher({loan_.table, 1 + lent}).search(game, skill, {seed, should_pause});
    pool_.busy_ -= lent;
    if (finding.depth >= deepest.depth) deepest = std::move(finding);
  }
  return deepest;
}

SearchPool::SearchPool(SearchMemory& memory, unsigned threads)
    : memory_(memory), thread_count_(static_cast<int>(threads)) {
  while (threads_.size() < threads) threads_.emplace_back([this] { run(); });
}

SearchPool::~SearchPool() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool SearchPool::submit(Clock::duration allowed, Cancel cancel, Work work) {
  const std::lock_guard lock(mutex_);
  std::erase_if(queue_, [](const auto& entry) { return entry.second.cancel->load(); });
  if (queue_.size() >= max_queued) return false;
  queue_.emplace(Clock::now() + allowed, Task{std::move(cancel), std::move(work)});
  note_next_due();
  wake_.notify_one();
  return true;
}

void SearchPool::note_next_due() {
  // Early enough to leave the next search a moment of its own.
  constexpr auto margin = std::chrono::milliseconds(30);
  next_due_ = queue_.empty() ? Clock::time_point::max() : queue_.begin()->first - margin;
}

int SearchPool::lend_idle_threads() {
  const std::lock_guard lock(mutex_);
  const int idle = std::max(thread_count_ - busy_ - static_cast<int>(queue_.size()), 0);
  busy_ += idle;
  return idle;
}

void SearchPool::run() {
  // On Linux this lowers the one thread, to a tenth of the network thread's share of a core.
  constexpr int niceness = 10;
  setpriority(PRIO_PROCESS, gettid(), niceness);
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    const auto entry = queue_.extract(queue_.begin());
    note_next_due();
    const auto sharers = 1 + static_cast<int>(queue_.size()) / thread_count_;
    ++busy_;
    lock.unlock();

    const Task& task = entry.mapped();
    const auto start = Clock::now();
    Worker worker(*this, task.cancel, start + (entry.key() - start) / sharers);
    task.work(worker);
    --busy_;
  }
}

}  // namespace taflhall::server
