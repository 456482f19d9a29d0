#include "server/tournaments/roster.hpp"

#include "core/variants/variants.hpp"
#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"

namespace taflhall::server::tournament {

Task<std::optional<stored::Player>> Roster::find(std::string id, std::string variant) {
  const auto record = co_await services_.store.players.find(id);
  if (!record || record->id != id || record->is_banned || !may_play(*record, services_.site.access))
    co_return std::nullopt;
  const stored::Player player = to_stored(player_view(*record));
  if (!record->has_account() || variant == core::custom_id) co_return player;
  co_return co_await ratings_.with_rating(player, variant);
}

Task<std::vector<stored::Player>> Roster::entrants_of(const State& state) {
  std::vector<stored::Player> players;
  if (state.terms.is_over_the_board) co_return players;
  std::vector<Task<std::optional<stored::Player>>> finding;
  finding.reserve(state.entrants.size());
  for (const Entrant& entrant : state.entrants)
    finding.push_back(find(entrant.player.id, state.terms.variant));
  for (auto& task : finding) {
    auto found = co_await std::move(task);
    if (found) players.push_back(std::move(*found));
  }
  co_return players;
}

}  // namespace taflhall::server::tournament
