#pragma once

#include "core/engine/review.hpp"
#include "server/analysis/hints.hpp"
#include "server/analysis/searches.hpp"
#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// The analysis board and game reviews. A connection has one evaluation and one review at a time.
class GameAnalysis {
 public:
  static constexpr Duration evaluation_time{1200};
  static constexpr std::uint64_t positions_an_evaluation = 2'000'000;
  static constexpr int lines_shown = 3;
  static constexpr std::uint64_t positions_a_review = 10'000'000;
  static constexpr Rate evaluations_by_address{300, std::chrono::seconds(2)};
  static constexpr Rate reviews_by_address{20, std::chrono::minutes(1)};

  GameAnalysis(Services& services, Rooms& rooms, SearchMemory& memory);

  // What the search finds comes as events, so an actor with no connection starts none.
  Task<protocol::Analysis> analyse(const Actor& actor, const protocol::Analyse& request);
  Task<protocol::Ok> review(const Actor& actor, const protocol::GetReview& request);
  Task<protocol::Prospects> preview(const Actor& actor, const protocol::Preview& request);

 private:
  bool evaluate(Session& session, const core::Game& game, std::int64_t search);
  bool review_further(Session* session, const std::string& id,
                      const std::shared_ptr<core::search::Review>& review,
                      const SearchPool::Cancel& cancel);

  Services& services_;
  Rooms& rooms_;
  Quota evaluation_quota_{services_, evaluations_by_address, {"error.too_much_analysis"}};
  Quota review_quota_{services_, reviews_by_address, {"error.too_much_analysis"}};
  Searches evaluations_;
  Searches reviews_;
  std::int64_t last_search_ = 0;
  SearchPool pool_;
  Hints hints_{services_, rooms_, pool_};
};

}  // namespace taflhall::server
