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

  void add(Request request, Callback<Result> done) {
    const auto join = [&] {
      if (open_->requests.size() >= max_gathered) return false;
      open_->requests.push_back(std::move(request));
      open_->callbacks.push_back(std::move(done));
      return true;
    };
    if (turn_ && worker_.amend(*turn_, join)) return;
    auto job = std::make_unique<Gathered>(serve_);
    open_ = job.get();
    join();
    turn_ = worker_.submit(std::move(job));
  }

 private:
  struct Gathered final : Job {
    explicit Gathered(Serve serve) : serve(serve) {}

    void run(Sql& sql) override { results = serve(sql, requests); }
    void finish(bool committed) override {
      for (std::size_t n = 0; n < callbacks.size(); ++n)
        committed ? callbacks[n](std::move(results[n]))
                  : callbacks[n](tl::make_unexpected(Failure{}));
    }

    Serve serve;
    std::vector<Request> requests;
    std::vector<Callback<Result>> callbacks;
    std::vector<Result> results;
  };

  Worker& worker_;
  Serve serve_;
  Gathered* open_ = nullptr;  // alive at least until its turn begins
  std::optional<Worker::Turn> turn_;
};

}  // namespace taflhall::store
