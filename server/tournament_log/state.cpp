#include "server/tournament_log/state.hpp"

#include <algorithm>
#include <utility>

#include "server/game/game_clock.hpp"

namespace taflhall::server::tournament {

std::optional<int> State::number_of(std::string_view player) const {
  const auto found = std::ranges::find_if(
      entrants, [&](const Entrant& entrant) { return entrant.player.id == player; });
  if (found == entrants.end()) return std::nullopt;
  return static_cast<int>(found - entrants.begin());
}

bool State::is_in(std::string_view player) const {
  const auto number = number_of(player);
  return number && !entrants[*number].withdrawal;
}

bool State::is_invited(std::string_view player) const {
  return std::ranges::count(invited, player, &stored::Player::id) > 0;
}

bool State::is_correspondence() const {
  return !terms.is_over_the_board && terms.clock && !is_live(*terms.clock);
}

const std::optional<pairing::Score>& State::score(LegId leg) const {
  return competition.pairings.at(leg.pairing).legs.at(leg.leg).score;
}

int State::seated(LegId leg, core::Side side) const {
  const pairing::Pairing& pair = competition.pairings.at(leg.pairing);
  return side == first_players_side(leg) ? pair.first : pair.second.value();
}

bool State::plays_in(LegId leg, std::string_view player) const {
  return std::ranges::any_of(core::both_sides, [&](core::Side side) {
    return entrants[seated(leg, side)].player.id == player;
  });
}

bool State::is_beyond_organiser(LegId leg) const {
  return terms.is_rated && board(leg).stage == Board::Stage::open &&
         plays_in(leg, terms.organiser.id);
}

std::vector<pairing::Standing> standings_of(const State& state) {
  std::vector<pairing::Standing> rows = pairing::standings(state.competition);
  const auto is_placed = [&](const pairing::Standing& row) {
    return !state.entrants[row.entrant].is_struck_off();
  };
  for (std::size_t n = 0; n + 1 < rows.size(); ++n) {
    if (!is_placed(rows[n]) || !is_placed(rows[n + 1])) rows[n].tie_break.reset();
  }
  const auto placed = std::stable_partition(rows.begin(), rows.end(), is_placed) - rows.begin();
  // Those who shared a rank still do, and all who are struck off share the last.
  for (int n = 0, rank_above = 0; n < std::ssize(rows); ++n) {
    const bool shares = std::exchange(rank_above, rows[n].rank) == rows[n].rank && n < placed;
    rows[n].rank = shares || n > placed ? rows[n - 1].rank : n + 1;
  }
  return rows;
}

std::optional<core::Side> winner_of(const pairing::Score& score, LegId leg) {
  const auto [first, second] = score.halves;
  if (first == second) return std::nullopt;
  return first > second ? first_players_side(leg) : opponent(first_players_side(leg));
}

}  // namespace taflhall::server::tournament
