#include "server/tournament_log/listing.hpp"

#include <limits>

#include "core/pairing/rounds.hpp"
#include "core/pairing/standings.hpp"

namespace taflhall::server::tournament {
namespace {

constexpr std::size_t most_winners = 8;

std::vector<pairing::Standing> final_places(const State& state) {
  if (!state.is_played_out()) return {};
  auto rows = standings_of(state);
  std::erase_if(rows, [&](const auto& row) { return state.entrants[row.entrant].is_struck_off(); });
  return rows;
}

}  // namespace

logged::Card card_of(const State& state) {
  logged::Card card{.id = state.id,
                    .terms = state.terms,
                    .status = state.status,
                    .created_ms = state.created_ms,
                    .started_ms = state.started_ms,
                    .ended_ms = state.ended_ms,
                    .entrants = static_cast<int>(state.entrants.size()),
                    .round = pairing::present_round(state.competition),
                    .rounds = state.terms.rounds};
  card.terms.description.reset();
  if (state.started_ms) card.rounds = pairing::planned_rounds(state.competition);
  if (state.is_played_out()) card.rounds = card.round;
  if (state.cancelled) card.cancelled = state.cancelled->cause;
  for (const pairing::Standing& row : final_places(state)) {
    if (row.rank == 1 && card.winners.size() < most_winners)
      card.winners.push_back(state.entrants[row.entrant].player);
  }
  return card;
}

std::optional<std::int64_t> list_order_of(const State& state) {
  if (state.terms.admission == logged::Admission::link || state.cancelled) return std::nullopt;
  if (state.ended_ms) return -*state.ended_ms;
  if (state.started_ms) return -*state.started_ms;
  return state.terms.starts_ms.value_or(std::numeric_limits<std::int64_t>::max() -
                                        state.created_ms);
}

Parts parts_in(const State& state) {
  Parts parts;
  if (state.seq == 0) return parts;
  const bool is_unfinished = state.status != Status::over;
  const auto add = [&](const std::string& player, std::string_view role) -> Part& {
    return parts[player] = {.role = role,
                            .is_unfinished = is_unfinished,
                            .at_ms = state.ended_ms.value_or(state.created_ms)};
  };
  add(state.terms.organiser.id, "organiser");
  if (state.terms.is_over_the_board) return parts;
  for (const stored::Player& player : state.invited) add(player.id, "invited");
  for (const Entrant& entrant : state.entrants)
    add(entrant.player.id, "entrant").is_playing = is_unfinished && !entrant.withdrawal;
  for (const pairing::Standing& row : final_places(state))
    parts[state.entrants[row.entrant].player.id].place = row.rank;
  return parts;
}

}  // namespace taflhall::server::tournament
