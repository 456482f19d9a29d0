#include "server/async/background_thread.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

namespace taflhall {

BackgroundThread::BackgroundThread(Post post, std::size_t max_queued, int niceness)
    : post_(std::move(post)),
      max_queued_(max_queued),
      thread_([this, niceness] { serve(niceness); }) {}

BackgroundThread::~BackgroundThread() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void BackgroundThread::submit(Job job) {
  const std::lock_guard lock(mutex_);
  if (queue_.size() >= max_queued_) return post_(std::move(job.finish));
  queue_.push_back(std::move(job));
  wake_.notify_one();
}

void BackgroundThread::serve(int niceness) {
  if (niceness != 0) setpriority(PRIO_PROCESS, gettid(), niceness);
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    Job job = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    try {
      job.work();
    } catch (const std::exception& fault) {
      spdlog::error("background work failed: {}", fault.what());
    }
    post_(std::exchange(job.finish, nullptr));
  }
}

}  // namespace taflhall
