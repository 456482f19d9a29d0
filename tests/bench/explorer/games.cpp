// Prints an archive of random games of Copenhagen, of which the first argument says how many. Their
// first moves favour a few, as people's do, and the rest seldom meet.
#include <random>

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/rules/game.hpp"
#include "core/variants/variants.hpp"

int main(int argc, char** argv) {
  using namespace taflhall::core;
  constexpr int plies = 50;
  constexpr int plies_in_fashion = 6;
  constexpr std::array results{"Black", "White", "Draw"};
  const long count = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 0;
  std::mt19937_64 random(count);
  for (long number = 0; number < count;) {
    Game game(find_preset("copenhagen"));
    std::string row;
    while (game.ply() < plies && !game.outcome()) {
      const MoveList moves = game.legal_moves();
      std::size_t choice = random() % moves.size();
      if (game.ply() < plies_in_fashion) choice = random() % (1 + random() % (1 + choice));
      row.append(row.empty() ? "" : " ") += to_text(game.play(moves[choice]).move);
    }
    if (!game.outcome()) fmt::print("{},0,0,{}\n", row, results.at(number++ % results.size()));
  }
}
