#include "server/rooms/appends.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "server/disk_format/json.hpp"
#include "server/game/card.hpp"
#include "server/game_search/game_search.hpp"

namespace taflhall::server {

namespace {

using core::Side;

/// Live games first, then untimed ones, then correspondence, and each kind by strength.
std::int64_t tv_rank_of(const GameState& state, std::int64_t strength) {
  constexpr std::int64_t above_any_strength = 1'000'000;
  std::int64_t kind = 1;
  if (state.clock) kind = state.clock->is_live() ? 2 : 0;
  return kind * above_any_strength + std::max<std::int64_t>(strength, 0);
}

store::Listing listing_of(const GameState& state, std::int64_t now_ms) {
  const stored::Card card = card_of(state);
  store::Listing listing{
      std::string(to_text(card.status)), state.is_private, {}, state.created_ms, to_json(card)};
  for (const Side side : core::both_sides) {
    if (!state.seats[side]) continue;
    listing.players.at(static_cast<std::size_t>(side)) = state.seats[side]->id;
    listing.strength += state.seats[side]->rating.value_or(0);
  }
  if (state.is_local) listing.players[1].reset();  // or it would be in their lists twice
  if (state.open_challenge()) listing.invited = state.invited->id;
  const bool is_standard = !card.custom && !card.set_up;
  if (card.status == stored::Status::waiting && !state.is_private && is_standard)
    listing.pool = pool_of(card.variant, card.clock, state.is_rated);
  listing.expires_ms = card.expires_ms;
  listing.rematch = state.rematch;
  listing.is_rematch = state.series.has_value();
  if (card.status != stored::Status::playing) return listing;
  if (!state.clock || state.is_local) listing.seen_ms = now_ms;
  if (!state.is_private) listing.tv_rank = tv_rank_of(state, listing.strength);
  return listing;
}

void add_listing(store::GameLog::Append& append, const GameState& before, const GameState& after) {
  append.listing = listing_of(after, append.at_ms);
  append.after_listing = [was = before.game ? std::optional(card_of(before)) : std::nullopt,
                          is = card_of(after)](store::Sql& sql) {
    game_search::update(sql, was, is);
  };
}

void add_consequences(store::GameLog::Append& append, const GameState& ended,
                      const PendingEntries& entries, const RoomSignals& signals) {
  std::vector<Consequence> consequences;
  signals.on_ending(ended, append.at_ms, consequences);
  for (Consequence& consequence : consequences) {
    append.consequences.emplace_back(
        [entries, consequence = std::move(consequence)](store::Sql& sql) {
          entries->push_back({entries->back().at_ms, consequence(sql)});
          return to_json(entries->back());
        });
  }
}

PendingObjection add_conditions(store::GameLog::Append& append, const GameState& before,
                                const GameState& after, const RoomSignals& signals) {
  std::vector<Condition> conditions;
  signals.on_storing(before, after, conditions);
  if (conditions.empty()) return nullptr;
  auto objection = std::make_shared<std::optional<Objection>>();
  append.condition = [objection, conditions = std::move(conditions)](store::Sql& sql) {
    for (const Condition& condition : conditions) {
      *objection = condition(sql);
      if (*objection) return false;
    }
    return true;
  };
  return objection;
}

/// A stored deadline that is early only has the game loaded too soon, and saves most moves a write.
Duration leeway_of(Duration time_left) {
  return std::clamp<Duration>(time_left / 2, {}, std::chrono::minutes(1));
}

std::string pool_terms(const stored::IncrementClock& clock) {
  std::string terms = fmt::format("{}+{}/0", clock.initial_ms, clock.increment_ms);
  if (clock.max_move_ms) terms += fmt::format("<{}", *clock.max_move_ms);
  if (clock.byoyomi_ms)
    terms += fmt::format("+{}x{}", clock.periods.value_or(0), *clock.byoyomi_ms);
  return terms;
}

std::string pool_terms(const stored::PerMoveClock& clock) {
  return fmt::format("0+0/{}", clock.per_move_ms);
}

}  // namespace

store::GameLog::Append plan_append(const GameState& state, const PendingEntries& entries,
                                   const RoomSignals& signals, PendingObjection& objection,
                                   const Witnesses& witnesses) {
  store::GameLog::Append append{
      .game = state.id, .expected_seq = state.seq, .at_ms = entries->back().at_ms};
  for (const stored::LogEntry& entry : *entries) append.events.push_back(to_json(entry));

  const bool is_plain_move = std::holds_alternative<stored::Moved>(entries->back().event);
  if (is_plain_move && !state.clock) return append;

  // A move's deadline does not depend on the game's past, which would be slow to copy.
  GameState after = is_plain_move ? GameState{.game = state.game->present(),
                                              .seats = state.seats,
                                              .clock = state.clock,
                                              .has_moved = state.has_moved,
                                              .fixture = state.fixture,
                                              .is_local = state.is_local}
                                  : state;
  apply_decided(after, *entries);
  if (!is_plain_move) add_listing(append, state, after);
  if (!is_plain_move) objection = add_conditions(append, state, after, signals);
  if (const auto now_ms = entries->back().play_ms) {
    // If the server that is thinking should die, this has another take the game up.
    const auto deadline = after.computer_to_move() != nullptr
                              ? after.clock->turn_start() + std::chrono::seconds(6)
                              : after.deadline();
    append.deadline = {*now_ms, deadline ? std::optional(to_ms(*deadline)) : std::nullopt};
    if (deadline && is_plain_move && after.clock->is_live())
      append.deadline->leeway_ms = leeway_of(Duration(to_ms(*deadline) - *now_ms)).count();
  }
  add_news(append, state, after, *entries, witnesses);
  if (!state.outcome && after.outcome) add_consequences(append, after, entries, signals);
  return append;
}

void apply_decided(GameState& state, const std::vector<stored::LogEntry>& entries) {
  for (const stored::LogEntry& entry : entries) {
    [[maybe_unused]] const auto applied = server::apply(state, entry);
    assert(applied);
  }
}

std::string pool_of(std::string_view variant, const std::optional<stored::TimeControl>& clock,
                    bool is_rated) {
  const auto terms = [](const auto& kind) { return pool_terms(kind); };
  return fmt::format("{} {} {}", variant, clock ? std::visit(terms, *clock) : "0+0/0",
                     is_rated ? "rated" : "casual");
}

}  // namespace taflhall::server
