#pragma once

#include "core/engine/review.hpp"
#include "server/hall/rooms.hpp"
#include "server/hall/search_pool.hpp"

namespace taflhall::hall {

/// The analysis board and game reviews. A connection has one evaluation and one review at a time.
class AnalysisDesk {
 public:
  static constexpr Duration evaluation_time{1200};
  static constexpr std::uint64_t positions_an_evaluation = 2'000'000;
  static constexpr std::uint64_t positions_a_review = 10'000'000;

  AnalysisDesk(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Analyse& request);
  void handle(const Call& call, const protocol::GetReview& request);
  void remove(const Session& session);

 private:
  using Searches = std::unordered_map<const Session*, SearchPool::Cancel>;

  /// Goes on only if the caller is within `allowances` and is not playing this position now.
  void check_fair(const Call& call, const core::Game& game, Allowances& allowances,
                  std::function<void()> proceed);
  void evaluate(const Call& call, const core::Game& game);
  bool review_further(Session* session, const std::string& id,
                      const std::shared_ptr<core::search::Review>& review,
                      const SearchPool::Cancel& cancel);

  const Services& services_;
  Rooms& rooms_;
  Allowances evaluation_allowances_{quota::evaluations_by_address};
  Allowances review_allowances_{quota::reviews_by_address};
  Searches evaluations_;
  Searches reviews_;
  std::int64_t last_search_ = 0;
  SearchPool pool_{1};
};

}  // namespace taflhall::hall
