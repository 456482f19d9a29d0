#include "server/services/heavy_work.hpp"

#include <ctime>

#include "server/operations/refusal.hpp"

namespace taflhall::server {
namespace {

std::chrono::nanoseconds thread_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

/// A light request takes a few rounds of the loop to read and answer. With a long reply built in
/// each of them, it would wait for several.
Post after_some_rounds(const Post& post) {
  constexpr int rounds = 6;
  return [post](std::function<void()> task) {
    for (int round = 1; round < rounds; ++round)
      task = [post, later = std::move(task)] { post(later); };
    post(std::move(task));
  };
}

}  // namespace

HeavyWork::HeavyWork(const Post& post, std::function<Time()> now, const Settings& settings)
    : now_(std::move(now)),
      settings_(settings),
      requests_(post, request_limits),
      paces_(after_some_rounds(post),
             {.at_once = 1, .waiting_by_client = max_queued, .waiting = max_queued}),
      request_thread_(post, max_queued, /*niceness=*/5),
      loading_thread_(post, max_queued) {}

void HeavyWork::check_quota(const std::string& address) const {
  const auto debt = paid_off_at_.find(account_of(address));
  if (debt != paid_off_at_.end() &&
      debt->second - now_() > settings_.work_by_address * share_of_a_core)
    throw Refusal(ErrorCode::rate_limited, {"error.too_much_work"});
}

Task<> HeavyWork::pace(std::string address) { co_await turn_or_refusal(paces_.take(address)); }

Task<Turns::Turn> HeavyWork::turn_or_refusal(Task<Turns::Turn> turn) {
  auto given = co_await std::move(turn).or_none();
  if (!given) throw Refusal(ErrorCode::unavailable, {"error.busy_with_games"});
  co_return std::move(*given);
}

Task<> HeavyWork::carry_out(Lane lane, const std::string& address,
                            const std::function<void()>& work) {
  Turns::Turn turn;
  if (lane != Lane::loading) turn = co_await turn_or_refusal(requests_.take(address));
  // Only now, or requests that came all at once would all get in before any was charged.
  if (lane == Lane::request) check_quota(address);

  std::exception_ptr thrown;
  const auto timed = [&] {
    const auto start = thread_time();
    try {
      work();
    } catch (...) {
      thrown = std::current_exception();
    }
    return std::chrono::ceil<Micros>(thread_time() - start);
  };
  BackgroundThread& thread = lane == Lane::loading ? loading_thread_ : request_thread_;
  const Micros took = co_await thread.run(timed);
  charge(address, took);
  if (thrown) std::rethrow_exception(thrown);
}

void HeavyWork::charge(const std::string& address, Micros took) {
  if (!settings_.has_quotas || address.empty()) return;
  const Time now = now_();
  if (has_passed(std::chrono::seconds(10), last_pruned_, now)) {
    last_pruned_ = now;
    std::erase_if(paid_off_at_, [&](const auto& debt) { return debt.second <= now; });
  }
  auto& paid_off_at = paid_off_at_[account_of(address)];
  if (paid_off_at < now) paid_off_at = now;
  paid_off_at += took * share_of_a_core;
}

std::string HeavyWork::account_of(const std::string& address) const {
  const bool has_own =
      address.empty() || paid_off_at_.size() < max_debtors || paid_off_at_.contains(address);
  return has_own ? address : "others";
}

}  // namespace taflhall::server
