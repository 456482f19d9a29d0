#pragma once

#include <filesystem>

#include <tl/expected.hpp>

#include "server/store/worker.hpp"

namespace taflhall::store {

/// The store could not say. A write may or may not have happened.
struct Failure {};

template <class T>
using Answer = tl::expected<T, Failure>;

template <class T>
using Callback = std::function<void(Answer<T>)>;

/// Runs SQL off the calling thread. Callbacks come through `post`, never from inside a call. A
/// read sees every write whose callback ran before the read was asked for.
class Database {
 public:
  /// Opens and migrates the file, or throws a runtime_error that names it and the cause.
  Database(const std::filesystem::path& file, const Post& post, Stopwatch time_write);

  [[nodiscard]] const std::string& secret() const { return secret_; }
  [[nodiscard]] std::int64_t heartbeat_at_start() const { return heartbeat_at_start_; }

  /// Makes a small write, to find out whether writing works.
  void probe(Callback<void> done);

  /// `done` hears of success only once the work is on disk.
  template <class T, class Work>
  void write(Callback<T> done, Work work) {
    writer_->submit(std::make_unique<Task<T, Work>>(std::move(work), std::move(done)));
  }

  template <class T, class Work>
  void read(Callback<T> done, Work work) {
    reader_->submit(std::make_unique<Task<T, Work>>(std::move(work), std::move(done)));
  }

 private:
  template <class T, class Work>
  class Task final : public Job {
   public:
    Task(Work work, Callback<T> done) : work_(std::move(work)), done_(std::move(done)) {}

    void run(Sql& sql) override {
      if constexpr (std::is_void_v<T>) {
        work_(sql);
      } else {
        answer_ = work_(sql);
      }
    }

    void finish(bool committed) override {
      committed ? done_(std::move(answer_)) : done_(tl::make_unexpected(Failure{}));
    }

   private:
    Work work_;
    Callback<T> done_;
    Answer<T> answer_;
  };

  std::string secret_;
  std::int64_t heartbeat_at_start_ = 0;
  std::optional<Worker> writer_;
  std::optional<Worker> reader_;
};

}  // namespace taflhall::store
