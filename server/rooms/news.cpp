#include "server/rooms/news.hpp"

#include "core/notation/notation.hpp"
#include "server/disk_format/news.hpp"
#include "server/rooms/audience.hpp"

namespace taflhall::server {

namespace {

using FeedKind = store::Feed::Kind;

bool is_at_board(const Witnesses& witnesses, core::Side side) {
  const Audience* audience = witnesses.audience;
  return audience != nullptr && (audience->attendance().seats.at(static_cast<std::size_t>(side)) ||
                                 audience->is_elsewhere(side));
}

/// What became of the turn or of an offer.
std::optional<FeedKind> kind_of_step(const GameState& before, const GameState& after,
                                     const stored::LogEvent& event, const Witnesses& witnesses) {
  const bool is_slow = after.clock && !after.clock->is_live();
  if (std::holds_alternative<stored::Moved>(event))
    return is_slow ? std::optional(FeedKind::moved) : std::nullopt;
  if (const auto* offered = std::get_if<stored::Offered>(&event)) {
    const bool may_be_missed = is_slow || !is_at_board(witnesses, opponent(offered->side));
    return may_be_missed ? std::optional(FeedKind::offered) : std::nullopt;
  }
  if (std::holds_alternative<stored::Withdrawn>(event) ||
      std::holds_alternative<stored::Declined>(event))
    return FeedKind::offer_closed;
  if (!is_slow || std::holds_alternative<stored::Resumed>(event)) return std::nullopt;
  if (std::holds_alternative<stored::TakenBack>(event)) return FeedKind::taken_back;
  if (before.deadline() && after.deadline() && before.deadline() != after.deadline())
    return FeedKind::rescheduled;
  return std::nullopt;
}

/// A game that begins with two people in it was opened by the server.
std::string actor_of(const GameState& after, const stored::LogEvent& event,
                     const Witnesses& witnesses) {
  const auto* created = std::get_if<stored::Created>(&event);
  if (created == nullptr) return std::string(witnesses.actor);
  return after.empty_seat() ? created->player.id : "";
}

/// The steps that the present turn has had, each with a space after it.
std::string steps_so_far(const core::Game& game) {
  std::string steps;
  bool is_in_turn = game.position().is_mid_turn();
  for (auto ply = game.history().rbegin(); is_in_turn; ++ply) {
    steps.insert(0, core::to_text(ply->move) + ' ');
    is_in_turn = ply->continues;
  }
  return steps;
}

void add_particulars(stored::News& news, const GameState& before, const stored::LogEvent& event) {
  if (const auto* moved = std::get_if<stored::Moved>(&event))
    news.move = steps_so_far(*before.game) + moved->move;
  if (const auto* offered = std::get_if<stored::Offered>(&event)) news.offer = offered->what;
  if (const auto* withdrawn = std::get_if<stored::Withdrawn>(&event)) news.offer = withdrawn->what;
  if (const auto* declined = std::get_if<stored::Declined>(&event)) news.offer = declined->what;
}

void add_fixture(stored::News& news, const GameState& game) {
  news.fixture = game.fixture;
  news.plies = game.game->ply();
  news.movers.emplace();
  for (const core::Side side : core::both_sides) {
    if (game.has_moved[side]) news.movers->push_back(game.seats[side]->id);
  }
}

stored::News circumstances_of(const GameState& before, const GameState& after,
                              const stored::LogEvent& event, const Witnesses& witnesses) {
  stored::News news{.actor = actor_of(after, event, witnesses),
                    .variant_name = after.game->profile().name,
                    .was_waiting = before.empty_seat().has_value(),
                    .is_rematch = after.series.has_value(),
                    .rematch = after.rematch};
  for (const core::Side side : core::both_sides) {
    const auto& player = after.seats[side] ? after.seats[side] : after.invited;
    news.players.push_back(player.value_or(stored::Player{}));
    if (player && is_at_board(witnesses, side)) news.present.push_back(player->id);
  }
  if (after.invited) news.invited = after.invited->id;
  if (after.clock) news.clock = after.clock->control();
  if (after.status() == stored::Status::playing)
    news.to_move = after.seats[after.game->position().turn]->id;
  if (const auto deadline = after.deadline()) {
    news.deadline_ms = to_ms(*deadline);
    const GameClock& clock = *after.clock;
    const core::Side mover = after.game->position().turn;
    news.turn_ms = clock.used(mover, *deadline).count();
    news.away_until_ms = to_ms(clock.turn_start() + clock.vacation_left(mover, clock.turn_start()));
  }
  if (after.outcome) news.ending = stored::ended(*after.outcome);
  if (after.fixture) add_fixture(news, after);
  add_particulars(news, before, event);
  return news;
}

}  // namespace

void add_news(store::GameLog::Append& append, const GameState& before, const GameState& after,
              const std::vector<stored::LogEntry>& entries, const Witnesses& witnesses) {
  if (after.imported_date) return;  // it was not played here
  const stored::LogEvent& event = entries.front().event;
  std::vector<FeedKind>& kinds = append.news;
  if (!before.game && after.open_challenge()) kinds.push_back(FeedKind::challenged);
  if (before.empty_seat() && !after.empty_seat()) kinds.push_back(FeedKind::started);
  if (const auto step = kind_of_step(before, after, event, witnesses)) kinds.push_back(*step);
  if (!before.outcome && after.outcome) kinds.push_back(FeedKind::ended);
  if (!before.rematch && after.rematch) kinds.push_back(FeedKind::rematch_agreed);
  if (!kinds.empty())
    append.circumstances = stored::to_json(circumstances_of(before, after, event, witnesses));
}

}  // namespace taflhall::server
