#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/async/post.hpp"
#include "server/async/task.hpp"

namespace taflhall {

/// Runs slow work off the network thread, one piece at a time.
class BackgroundThread {
 public:
  /// At a `niceness` of 5 it gets a third of the network thread's share of a core.
  BackgroundThread(Post post, std::size_t max_queued, int niceness = 0);
  ~BackgroundThread();

  /// The task throws a Failure if the queue is full or `work` throws.
  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> run(Work work) {
    const auto promise = std::make_shared<Promise<T>>();
    const auto result = std::make_shared<std::optional<T>>();
    submit({[result, work = std::move(work)]() mutable { result->emplace(work()); },
            [result, promise] {
              *result ? promise->fulfil(std::move(**result)) : promise->fail(Failure());
            }});
    return promise->task();
  }

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> finish;  // holds the network thread's objects, so it must end there
  };

  void submit(Job job);
  void serve(int niceness);

  Post post_;
  std::size_t max_queued_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Job> queue_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace taflhall
