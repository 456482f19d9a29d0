#include "server/notebook/conditional_moves.hpp"

#include <algorithm>
#include <set>

#include "server/notebook/notebook_tables.hpp"

namespace taflhall::server {
namespace {

constexpr const char* consumer_name = "conditional_moves";

/// A command that has waited this long came before any flag could fall.
constexpr Duration longer_than_any_turn = std::chrono::years(10);

struct FoundPlan {
  Plan plan;
  bool may_move = false;
};

bool may_move(store::Sql& sql, const Plan& plan) {
  return store::Players::standing_of(sql, plan.player) == store::Players::Standing::good;
}

bool has_unread_news(store::Sql& sql, const std::string& game) {
  return !sql.query(
                 "SELECT 1 FROM feed WHERE game = ?1 "
                 "AND number > (SELECT number FROM feed_cursors WHERE consumer = ?2) LIMIT 1",
                 {game, consumer_name})
              .empty();
}

bool will_pass(const protocol::Error& error) {
  return (error.code == ErrorCode::unavailable || error.code == ErrorCode::rate_limited) &&
         error.key != damaged_game_key;
}

}  // namespace

ConditionalMoves::ConditionalMoves(Services& services, Rooms& rooms, Moves& moves, Notices& notices)
    : database_(services.store.database),
      rooms_(rooms),
      moves_(moves),
      feed_(services, consumer_name,
            [this](const auto& entries) { return follow_plans(entries); }) {
  notices.add_answerer([this](const auto& entries) { return play_answers(entries); });
  rooms.signals.on_storing.listen([this](const auto& before, const auto& after, auto& conditions) {
    hold_flag(before, after, conditions);
  });
}

/// Spent plans are left for this feature's own consumer to drop.
Task<> ConditionalMoves::play_answers(const FeedConsumer::Entries& entries) {
  co_await follow_plans(entries);
}

/// Only a game that has a plan is loaded.
Task<store::Feed::Effects> ConditionalMoves::follow_plans(const FeedConsumer::Entries& entries) {
  std::set<std::string> games;
  for (const store::Feed::Entry& entry : entries) {
    if (entry.kind != store::Feed::Kind::started) games.insert(entry.game);
  }
  if (games.empty()) co_return nullptr;
  const auto find = [games](store::Sql& sql) {
    std::vector<FoundPlan> found;
    for (const std::string& game : games) {
      for (const Plan& plan : notebook_tables::plans_in(sql, game))
        found.push_back({plan, may_move(sql, plan)});
    }
    return found;
  };
  const std::vector<FoundPlan> plans = co_await database_.read(find);

  std::vector<Plan> spent;
  for (const FoundPlan& found : plans) {
    const auto stands = co_await attempt(follow(found.plan, found.may_move));
    if (!stands && will_pass(stands.error())) throw Refusal(stands.error());
    if (!stands.value_or(false)) spent.push_back(found.plan);
  }
  const store::Feed::Effects drop = [spent](store::Sql& sql) {
    for (const Plan& plan : spent) notebook_tables::drop_plan(sql, plan);
  };
  co_return drop;
}

/// Plays the plan's answer if one is due, and says whether any of the plan is left.
Task<bool> ConditionalMoves::follow(const Plan& plan, bool may_move) {
  const command::Read read;
  const Room* room = co_await rooms_.submit(plan.game, read, longer_than_any_turn);
  const RecentPlay play(room->state());
  const auto answer = answer_due(plan, play);
  if (!answer) co_return !lines_left(plan, play).empty();
  if (!may_move) co_return false;

  // It was decided before the turn began, so it takes none of the player's time.
  Actor player;
  player.player.id = plan.player;
  player.waited = std::max(rooms_.play_time() - room->state().clock->turn_start(), Duration());
  const protocol::Move move{plan.game, play.ply, *answer, play.epoch};
  co_await moves_.move(player, move);
  co_return true;
}

/// No flag falls on a player whose answer is only waiting for the feed to be read. Once it has been
/// read, nothing here can keep a game from ending.
void ConditionalMoves::hold_flag(const GameState& before, const GameState& after,
                                 std::vector<Condition>& conditions) {
  const auto deadline = before.deadline();
  if (!deadline || before.clock->is_live() || !after.outcome) return;
  const core::Reason reason = after.outcome->reason;
  const bool is_late_start = (reason == core::Reason::aborted || reason == core::Reason::forfeit) &&
                             *deadline <= rooms_.play_time();
  if (reason != core::Reason::timeout && !is_late_start) return;
  conditions.emplace_back(
      [game = before.id, play = RecentPlay(before)](store::Sql& sql) -> std::optional<Objection> {
        for (const Plan& plan : notebook_tables::plans_in(sql, game)) {
          if (answer_due(plan, play) && may_move(sql, plan) && has_unread_news(sql, game))
            return Objection{ErrorCode::unavailable, {"error.game_busy"}};
        }
        return std::nullopt;
      });
}

}  // namespace taflhall::server
