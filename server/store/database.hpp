#pragma once

#include <filesystem>

#include <tl/expected.hpp>

#include "server/store/location.hpp"
#include "server/store/postgresql/listener.hpp"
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
  /// Opens and migrates the database, or throws a runtime_error that names it and the cause.
  Database(const Location& location, const Post& post, Stopwatch time_write);

  /// Whether other nodes may be writing too.
  [[nodiscard]] bool is_shared() const { return location_.is_shared(); }
  /// This run's name among them.
  [[nodiscard]] const std::string& node() const { return node_; }
  /// Passes their hints to `hear`, through `post`, for as long as the listener lives.
  [[nodiscard]] std::unique_ptr<postgresql::Listener> listen(postgresql::Listener::Hear hear) const;

  Worker& writer() { return *writer_; }
  Worker& reader() { return *reader_; }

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

  Location location_;
  Post post_;
  std::string node_;
  std::string secret_;
  std::int64_t heartbeat_at_start_ = 0;
  std::optional<Worker> writer_;
  std::optional<Worker> reader_;
};

}  // namespace taflhall::store
