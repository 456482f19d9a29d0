#pragma once

#include "server/async/signal.hpp"
#include "server/async/task.hpp"
#include "server/store/location.hpp"
#include "server/store/postgresql/listener.hpp"
#include "server/store/worker.hpp"

namespace taflhall::store {

/// Runs SQL off the calling thread. A task finishes through `post`, never inside the call, and
/// throws a Failure if the store could not say. A read sees every write that finished before the
/// read was asked for, and all of its statements see the same moment.
class Database {
 public:
  /// Opens a database that has been migrated, or throws a runtime_error that names it and the
  /// cause.
  Database(const Location& location, const Post& post, Stopwatch time_write);

  /// Whether other nodes may be writing too.
  [[nodiscard]] bool is_shared() const { return location_.is_shared(); }
  [[nodiscard]] const Location& location() const { return location_; }
  /// This run's name among them.
  [[nodiscard]] const std::string& node() const { return node_; }
  /// Passes their hints to `on_hint` for as long as the listener lives.
  [[nodiscard]] std::unique_ptr<postgresql::Listener> listen() const;
  Signal<const Hint&> on_hint;

  Worker& writer() { return *writer_; }
  Worker& reader() { return *reader_; }

  /// A random value made with the database, for keyed hashes that must survive a restart.
  [[nodiscard]] const std::string& secret() const { return secret_; }
  [[nodiscard]] std::int64_t heartbeat_at_start() const { return heartbeat_at_start_; }
  /// Where the hold began that the last run ended in, if it did.
  [[nodiscard]] std::optional<std::int64_t> hold_at_start() const { return hold_at_start_; }

  /// Makes a small write, to find out whether writing works.
  Task<> probe();

  /// Gives what `work` returns, and only once that is on disk.
  template <class Work>
  auto write(Work work) {
    return submit(*writer_, std::move(work));
  }

  template <class Work>
  auto read(Work work) {
    return submit(*reader_, std::move(work));
  }

 private:
  template <class Work, class T = std::invoke_result_t<Work&, Sql&>>
  struct WorkJob final : Job {
    explicit WorkJob(Work work) : work(std::move(work)) {}

    void run(Sql& sql) override {
      if constexpr (std::is_void_v<T>) {
        work(sql);
      } else {
        result = work(sql);
      }
    }
    void finish(bool committed) override {
      committed ? promise.fulfil(std::move(result)) : promise.fail(Failure());
    }

    Work work;
    detail::ValueOf<T> result{};
    Promise<T> promise;
  };

  template <class Work>
  static auto submit(Worker& worker, Work work) {
    auto job = std::make_unique<WorkJob<Work>>(std::move(work));
    auto task = job->promise.task();
    worker.submit(std::move(job));
    return task;
  }

  Location location_;
  Post post_;
  std::string node_;
  std::string secret_;
  std::int64_t heartbeat_at_start_ = 0;
  std::optional<std::int64_t> hold_at_start_;
  std::optional<Worker> writer_;
  std::optional<Worker> reader_;
};

}  // namespace taflhall::store
