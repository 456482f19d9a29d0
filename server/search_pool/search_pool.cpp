#include "server/search_pool/search_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace taflhall::server {

SearchPool::SearchPool(unsigned threads) : thread_count_(threads) {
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

void SearchPool::run() {
  // On Linux this lowers the one thread, to a tenth of the network thread's share of a core.
  constexpr int niceness = 10;
  setpriority(PRIO_PROCESS, gettid(), niceness);
  core::search::Searcher searcher;
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    const auto entry = queue_.extract(queue_.begin());
    note_next_due();
    const auto sharers = static_cast<int>(1 + queue_.size() / thread_count_);
    lock.unlock();

    const Task& task = entry.mapped();
    const auto start = Clock::now();
    const auto end_of_share = start + (entry.key() - start) / sharers;
    task.work(searcher, [&] {
      return is_stopping_ || *task.cancel ||
             Clock::now() >= std::min(end_of_share, next_due_.load());
    });
  }
}

}  // namespace taflhall::server
