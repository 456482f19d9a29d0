#include "tests/bench/mine/uneven_game.hpp"

#include "core/engine/levels.hpp"

namespace taflhall::bench {

core::Game play_uneven_game(const core::SharedRules& rules, core::Side favourite,
                            std::mt19937_64& random) {
  namespace search = core::search;
  constexpr int longest_game = 200;
  constexpr int longest_lull = 40;
  const bool is_fidchell = rules->profile().family.has_hands;
  // Fidchell is drawn unless one side is very weak.
  const auto level = static_cast<int>(1 + random() % (is_fidchell ? 2 : 4));
  core::PerSide<search::Skill> skills;
  skills[favourite] = {.positions = 100 + random() % 400, .noise = 30};
  skills[opponent(favourite)] =
      level < 4 ? search::level(level).skill : search::Skill{.positions = 100, .noise = 80};
  const auto random_plies = static_cast<int>(2 + random() % 5);
  const std::uint64_t plies_a_slip = is_fidchell ? 3 : 20;

  search::Searcher searcher({std::make_shared<search::Table>(std::size_t{1} << 18)});
  core::Game game(rules);
  while (!game.outcome() && game.ply() < longest_game &&
         game.position().quiet_moves < longest_lull) {
    const core::Side side = game.position().turn;
    if (game.ply() < random_plies || (side != favourite && random() % plies_a_slip == 0)) {
      const core::MoveList moves = game.legal_moves();
      game.play(moves[random() % moves.size()]);
    } else {
      game.play(searcher.search(game, skills[side], {random()}).line.front());
    }
  }
  return game;
}

}  // namespace taflhall::bench
