#include "server/puzzles/solvers.hpp"

#include "core/puzzles/shipped.hpp"
#include "server/puzzles/puzzle_views.hpp"
#include "server/ratings/ratings.hpp"

namespace taflhall::server {

Task<std::vector<protocol::PuzzleSet>> puzzle_sets_for(const Services& services,
                                                       const std::string& player) {
  return services.store.database.read([player, at_ms = to_ms(services.wall())](store::Sql& sql) {
    std::vector<protocol::PuzzleSet> sets;
    for (const std::string_view variant : core::puzzles::shipped_variants) {
      const auto labels = puzzle_stock::labels(sql, variant);
      if (labels.empty()) continue;
      protocol::PuzzleSet& set = sets.emplace_back();
      set.variant = variant;
      set.puzzles = std::ssize(labels);
      for (const puzzle_stock::Label& label : labels) {
        for (const std::string& theme : label.themes) ++set.themes[theme];
      }
      set.solver = score_view(puzzle_scores::of_solver(sql, player, variant, at_ms));
    }
    return sets;
  });
}

Task<std::vector<protocol::Standing>> solver_standings(const Services& services,
                                                       const protocol::Player& player) {
  return services.store.database.read([player, at_ms = to_ms(services.wall())](store::Sql& sql) {
    std::vector<protocol::Standing> standings;
    for (const std::string_view variant : core::puzzles::shipped_variants) {
      const auto score = score_view(puzzle_scores::of_solver(sql, player.id, variant, at_ms));
      if (score.tries == 0) continue;
      standings.push_back(
          {player, std::string(variant), score.rating, score.provisional, score.tries});
      auto& history = standings.back().history.emplace();
      for (const auto& [when_ms, rating] :
           puzzle_scores::history(sql, player.id, variant, Ratings::history_points))
        history.push_back({when_ms, rating});
    }
    return standings;
  });
}

}  // namespace taflhall::server
