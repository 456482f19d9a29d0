#include "server/hall/appends.hpp"

#include <cassert>
#include <cmath>

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "server/hall/glicko.hpp"
#include "server/hall/log_json.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {
namespace {

using core::Side;

store::Listing listing_of(const RoomState& state) {
  const protocol::GameCard card = card_view(state);
  store::Listing listing{std::string(protocol::to_text(state.status())),
                         state.is_private,
                         {},
                         state.created_ms,
                         to_json(card)};
  for (const Side side : core::both_sides) {
    if (!state.seats[side]) continue;
    listing.players.at(static_cast<std::size_t>(side)) = state.seats[side]->id;
    listing.strength += state.seats[side]->rating.value_or(0);
  }
  if (state.open_challenge()) listing.invited = state.invited->id;
  const bool is_standard = !card.custom && state.game->start() == state.game->profile().start;
  if (card.status == protocol::Status::waiting && !state.is_private && is_standard)
    listing.pool = pool_of(card.variant, card.clock, state.is_rated);
  return listing;
}

store::Settlement settlement_of(const RoomState& state, const PendingEntries& entries) {
  const auto rate = [entries,
                     score = *state.score_of(Side::one)](std::array<glicko::Rating, 2>& ratings) {
    const auto [one, two] = ratings;
    ratings = {glicko::rate(one, std::array{glicko::Encounter{two, score}}),
               glicko::rate(two, std::array{glicko::Encounter{one, 1 - score}})};
    const Rated rated{std::llround(ratings[0].value) - std::llround(one.value),
                      std::llround(ratings[1].value) - std::llround(two.value)};
    entries->push_back({entries->back().at_ms, rated});
    return to_json(entries->back());
  };
  return {state.game->profile().id,
          {state.seats[Side::one]->id, state.seats[Side::two]->id},
          entries->back().at_ms,
          rate};
}

}  // namespace

store::GameLog::Append plan_append(const RoomState& state, const PendingEntries& entries) {
  store::GameLog::Append append{state.id, state.seq};
  for (const LogEntry& entry : *entries) append.events.push_back(to_json(entry));
  const bool is_plain_move = std::holds_alternative<Moved>(entries->back().event);
  if (is_plain_move && !state.clock) return append;

  // A move's deadline does not depend on the game's past, which would be slow to copy.
  RoomState after = is_plain_move ? RoomState{.game = state.game->present(),
                                              .seats = state.seats,
                                              .clock = state.clock,
                                              .has_moved = state.has_moved}
                                  : state;
  apply_decided(after, *entries);
  if (!is_plain_move) append.listing = listing_of(after);
  if (const auto now_ms = entries->back().play_ms) {
    // If the server that is thinking should die, this has another take the game up.
    const auto deadline = after.computer_to_move() != nullptr
                              ? after.clock->turn_start() + std::chrono::seconds(6)
                              : after.deadline();
    append.deadline = {*now_ms, deadline ? std::optional(to_ms(*deadline)) : std::nullopt};
  }
  if (after.is_rated && !state.outcome && after.score_of(Side::one))
    append.settlement = settlement_of(after, entries);
  return append;
}

void apply_decided(RoomState& state, const std::vector<LogEntry>& entries) {
  for (const LogEntry& entry : entries) {
    [[maybe_unused]] const auto applied = hall::apply(state, entry);
    assert(applied);
  }
}

std::string pool_of(std::string_view variant, const std::optional<protocol::TimeControl>& clock,
                    bool is_rated) {
  const auto control = times_of(clock.value_or(protocol::TimeControl{}));
  return fmt::format("{} {}+{}/{} {}", variant, control.initial_ms, control.increment_ms,
                     control.per_move_ms, is_rated ? "rated" : "casual");
}

}  // namespace taflhall::hall
