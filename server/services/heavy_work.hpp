#pragma once

#include "server/async/background_thread.hpp"
#include "server/async/turns.hpp"
#include "server/services/settings.hpp"
#include "server/time/time.hpp"

namespace taflhall::server {

/// Keeps whatever grows with a game's length or an upload's size off the network thread. Addresses
/// take turns, and each is charged the processor time that its work took, whatever came of it.
class HeavyWork {
 public:
  /// Up to this many moves are quicker to replay or write out than to hand over.
  static constexpr std::size_t light_moves = 128;
  /// A list of more games than this is paced.
  static constexpr std::size_t light_games = 8;
  /// An address earns back one part in this many of the time that passes.
  static constexpr int share_of_a_core = 10;
  /// Addresses in debt past this many share one account.
  static constexpr std::size_t max_debtors = 100'000;

  HeavyWork(const Post& post, std::function<Time()> now, const Settings& settings);

  /// Gives what `work` returns or throws, or a Refusal if the address has used up its quota or too
  /// much is waiting. The work may use the caller's local variables, but nothing that is shared.
  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> run(std::string address, Work work) {
    return result_of(Lane::request, std::move(address), std::move(work));
  }

  /// The same, but here and now if `moves` are few.
  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> run_if_long(std::size_t moves, std::string address, Work work) {
    if (moves <= light_moves) co_return work();
    co_return co_await run(std::move(address), std::move(work));
  }

  /// A later step of what `run` began. It is charged, but the quota does not cut it off half done.
  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> carry_on(std::string address, Work work) {
    return result_of(Lane::rest_of_request, std::move(address), std::move(work));
  }

  /// Loading a game has a thread of its own, so that a player's game never waits for an import. It
  /// is charged, but the caller sees to turns and to the quota.
  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> load(std::string address, Work work) {
    return result_of(Lane::loading, std::move(address), std::move(work));
  }

  /// Throws a Refusal if the address has used up its quota.
  void check_quota(const std::string& address) const;

  /// To be awaited before a long reply is built on the network thread, so that the thread builds
  /// one at a time and serves everyone else in between.
  Task<> pace(std::string address);

  /// Throws a Refusal where Turns would throw a Failure.
  static Task<Turns::Turn> turn_or_refusal(Task<Turns::Turn> turn);

 private:
  enum class Lane { request, rest_of_request, loading };
  using Micros = std::chrono::microseconds;

  static constexpr Turns::Limits request_limits{
      .at_once = 2, .waiting_by_client = 1024, .waiting = 4096};
  static constexpr std::size_t max_queued = 65'536;

  template <class Work, class T = std::invoke_result_t<Work&>>
  Task<T> result_of(Lane lane, std::string address, Work work) {
    std::optional<T> result;
    const std::function<void()> keep = [&] { result.emplace(work()); };
    co_await carry_out(lane, address, keep);
    co_return std::move(*result);
  }

  Task<> carry_out(Lane lane, const std::string& address, const std::function<void()>& work);
  void charge(const std::string& address, Micros took);
  [[nodiscard]] std::string account_of(const std::string& address) const;

  std::function<Time()> now_;
  const Settings& settings_;
  std::unordered_map<std::string, std::chrono::time_point<Time::clock, Micros>> paid_off_at_;
  Time last_pruned_;
  Turns requests_;
  Turns paces_;
  BackgroundThread request_thread_;
  BackgroundThread loading_thread_;
};

}  // namespace taflhall::server
