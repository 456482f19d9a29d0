#include "server/ratings/ratings.hpp"

#include <cmath>

#include "core/variants/variants.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/values.hpp"

namespace taflhall::server {

namespace {

bool is_provisional(const glicko::Rating& rating) {
  return rating.deviation > glicko::provisional_deviation;
}

std::vector<protocol::Standing> standings_view(
    const std::vector<RatingTable::Standing>& standings) {
  std::vector<protocol::Standing> views;
  for (const auto& standing : standings) {
    views.push_back({{standing.player_id, standing.name, true, std::nullopt, flag(standing.is_bot)},
                     standing.variant,
                     std::llround(standing.rating.value),
                     is_provisional(standing.rating),
                     standing.games});
    if (standing.history.empty()) continue;
    auto& history = views.back().history.emplace();
    for (const auto& [at_ms, rating] : standing.history)
      history.push_back({at_ms, std::llround(rating)});
  }
  return views;
}

Consequence settlement_of(const GameState& game, std::int64_t at_ms) {
  return [one = game.seats[core::Side::one]->id, two = game.seats[core::Side::two]->id,
          variant = game.game->profile().id, score = *game.score_of(core::Side::one),
          began_ms = game.created_ms, is_private = game.is_private, at_ms](store::Sql& sql) {
    // The time that the game itself took was not idle.
    const glicko::Rating of_one = RatingTable::select(sql, one, variant, began_ms);
    const glicko::Rating of_two = RatingTable::select(sql, two, variant, began_ms);
    const auto settle = [&](const std::string& player, const glicko::Rating& before,
                            const glicko::Encounter& encounter) {
      const glicko::Rating after = glicko::rate(before, std::array{encounter});
      RatingTable::record_game(sql, player, variant, after, at_ms, is_private);
      return std::llround(after.value) - std::llround(before.value);
    };
    return stored::Rated{settle(one, of_one, {of_two, score}),
                         settle(two, of_two, {of_one, 1 - score})};
  };
}

}  // namespace

Ratings::Ratings(Services& services, Rooms& rooms)
    : services_(services), table_(services.store.database) {
  services.operations.add(this, &Ratings::leaderboard);
  services.store.players.on_erase.listen(RatingTable::erase);
  rooms.signals.on_ending.listen([](const GameState& game, std::int64_t at_ms, auto& consequences) {
    if (game.is_rated && game.was_played_out()) consequences.push_back(settlement_of(game, at_ms));
  });
}

Task<protocol::Leaderboard> Ratings::leaderboard(const Actor& /*actor*/,
                                                 const protocol::GetLeaderboard& request) {
  std::vector<core::SharedRules> candidates(core::presets().begin(), core::presets().end());
  if (request.variant) candidates = {require(find_variant(*request.variant))};
  std::vector<RatingTable::Standing> longest;
  for (const core::SharedRules& rules : candidates) {
    auto best = co_await table_.best(rules->profile().id, leaders, to_ms(services_.wall()));
    if (best.size() > longest.size()) longest = std::move(best);
    if (std::ssize(longest) == leaders) break;
  }
  co_return {standings_view(longest)};
}

Task<std::vector<protocol::Standing>> Ratings::standings_of(const std::string& player_id,
                                                            bool includes_private) {
  const auto standings = co_await table_.of_player(player_id, includes_private, history_points,
                                                   to_ms(services_.wall()));
  co_return standings_view(standings);
}

Task<stored::Player> Ratings::with_rating(stored::Player player, const std::string& variant) {
  const glicko::Rating rating = co_await table_.find(player.id, variant, to_ms(services_.wall()));
  player.rating = std::llround(rating.value);
  player.provisional = flag(is_provisional(rating));
  co_return player;
}

}  // namespace taflhall::server
