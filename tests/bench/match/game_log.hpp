#pragma once

#include <fstream>
#include <map>

#include "tests/bench/match/played_game.hpp"
#include "tests/bench/match/terms.hpp"

namespace taflhall::bench {

/// A file of games, a line each, under headings that give the engines, limits and seed. The fields
/// are variant, pair, side, result, reason, opening and moves, with tabs between them.
class GameLog {
 public:
  /// With no `terms.log`, it keeps nothing.
  explicit GameLog(const Terms& terms);

  /// The game, if an earlier run on the same terms played it.
  [[nodiscard]] const PlayedGame* find(const Fixture& fixture) const;
  void append(const Fixture& fixture, const PlayedGame& game);

 private:
  void read_game(std::string_view line);
  void write(std::string_view line);

  std::string path_;
  std::map<Fixture, PlayedGame> earlier_;
  std::ofstream file_;
};

}  // namespace taflhall::bench
