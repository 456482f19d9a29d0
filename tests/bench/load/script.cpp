#include "tests/bench/load/script.hpp"

#include <random>

#include "core/notation/notation.hpp"
#include "core/rules/game.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::bench {

Script quiet_script(int plies, unsigned seed) {
  constexpr int tries_before_backing_out = 100;
  std::minstd_rand random(seed + 1);
  core::Game game(core::find_preset("hnefatafl"));
  for (int tries = 0; game.ply() < plies;) {
    const core::MoveList moves = game.legal_moves();
    const int before = game.ply();
    if (game.play(moves[random() % moves.size()]).captures.empty() && !game.outcome())
      tries = 0;
    else
      game.take_back_to(++tries < tries_before_backing_out ? before : before / 2);
  }
  Script script;
  for (const core::Ply& ply : game.history()) script.push_back(core::to_text(ply.move));
  return script;
}

}  // namespace taflhall::bench
