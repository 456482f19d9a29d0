#pragma once

#include "server/feed/feed_consumer.hpp"
#include "server/notebook/plan.hpp"
#include "server/notices/notices.hpp"
#include "server/play/moves.hpp"

namespace taflhall::server {

/// Plays the moves that players have planned, as the feed tells of the moves that they answer. Each
/// names its ply and epoch, so it is stored once however many nodes send it. It is then in the feed
/// itself, which is how a line goes on and how two plans answer each other.
class ConditionalMoves {
 public:
  ConditionalMoves(Services& services, Rooms& rooms, Moves& moves, Notices& notices);

 private:
  Task<store::Feed::Effects> follow_plans(const FeedConsumer::Entries& entries);
  Task<> play_answers(const FeedConsumer::Entries& entries);
  Task<bool> follow(const Plan& plan, bool may_move);
  void hold_flag(const GameState& before, const GameState& after,
                 std::vector<Condition>& conditions);

  store::Database& database_;
  Rooms& rooms_;
  Moves& moves_;
  FeedConsumer feed_;
};

}  // namespace taflhall::server
