#pragma once

#include <span>

#include "server/store/database.hpp"

namespace taflhall::store {

/// Makes one job of the requests of one kind that queue for the same transaction, so that one
/// statement can serve them all.
template <class Request, class Result>
class Gatherer {
 public:
  /// Gives a result for each request, in order.
  using Serve = std::vector<Result> (*)(Sql&, std::span<const Request>);

  static constexpr std::size_t max_gathered = 4096;

  Gatherer(Worker& worker, Serve serve) : worker_(worker), serve_(serve) {}

  Task<Result> add(Request request) {
    Promise<Result> promise;
    Task<Result> task = promise.task();
    const auto join = [&] {
      if (open_->requests.size() >= max_gathered) return false;
      open_->requests.push_back(std::move(request));
      open_->promises.push_back(std::move(promise));
      return true;
    };
    if (turn_ && worker_.amend(*turn_, join)) return task;
    auto job = std::make_unique<Gathered>(serve_);
    open_ = job.get();
    join();
    turn_ = worker_.submit(std::move(job));
    return task;
  }

 private:
  struct Gathered final : Job {
    explicit Gathered(Serve serve) : serve(serve) {}

    void run(Sql& sql) override { results = serve(sql, requests); }
    void finish(bool committed) override {
      for (std::size_t n = 0; n < promises.size(); ++n)
        committed ? promises[n].fulfil(std::move(results[n])) : promises[n].fail(Failure());
    }

    Serve serve;
    std::vector<Request> requests;
    std::vector<Promise<Result>> promises;
    std::vector<Result> results;
  };

  Worker& worker_;
  Serve serve_;
  Gathered* open_ = nullptr;  // alive at least until its turn begins
  std::optional<Worker::Turn> turn_;
};

}  // namespace taflhall::store
