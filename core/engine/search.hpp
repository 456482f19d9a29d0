#pragma once

#include <functional>
#include <limits>

#include "core/engine/table.hpp"
#include "core/rules/game.hpp"

/// One search for every variant. It has no clock: the caller says when to stop.
namespace taflhall::core::search {

/// How hard to look, and how badly to see.
struct Skill {
  int depth = max_ply / 2;
  std::uint64_t positions = std::numeric_limits<std::uint64_t>::max();
  int noise = 0;      // each first move is liked by a random score up to this
  int oversight = 0;  // the percentage of long moves that go unseen; short ones are seen more
};

struct Finding {
  std::vector<Move> line;  // never empty
  int score = 0;           // for the side to move
  int depth = 0;
  std::uint64_t positions = 0;
};

struct Control {
  std::uint64_t seed = 0;
  /// Asked about every millisecond.
  std::function<bool()> should_stop;
  /// Hears of each depth as it is finished, and says whether to go on.
  std::function<bool(const Finding&)> on_depth;
};

/// Holds the memory that searches reuse: 4 MiB at most. One for each thread.
class Searcher {
 public:
  /// The game must not be over. The same arguments give the same finding, unless it is stopped.
  Finding search(const Game& game, const Skill& skill, const Control& control = {});
  Finding search(const Game& game, const Strategy& strategy, const Skill& skill,
                 const Control& control);

 private:
  Table table_;
};

}  // namespace taflhall::core::search
