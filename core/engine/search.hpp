#pragma once

#include <functional>
#include <limits>

#include "core/engine/table.hpp"
#include "core/network/network.hpp"
#include "core/rules/game.hpp"

/// One search for every variant. It has no clock: the caller says when to stop.
namespace taflhall::core::search {

/// How hard to look, and how badly to see.
struct Skill {
  int depth = max_ply / 2;
  std::uint64_t positions = std::numeric_limits<std::uint64_t>::max();
  int noise = 0;      // each first move is liked by a random score up to this
  int oversight = 0;  // the percentage of long moves that go unseen; short ones are seen more
  int lines = 1;      // how many of the best moves to give
  bool uses_network = true;
  /// In place of `positions` where a network judges, since it then takes far fewer to play as well.
  std::optional<std::uint64_t> positions_with_network;
};

struct Alternative {
  std::vector<Move> line;
  int score = 0;
};

struct Finding {
  std::vector<Move> line;  // never empty
  int score = 0;           // for the side to move
  int depth = 0;
  std::uint64_t positions = 0;
  std::vector<Alternative> alternatives;  // the next best, if Skill::lines asks for them
};

struct Control {
  std::uint64_t seed = 0;
  /// Asked about every millisecond.
  std::function<bool()> should_stop;
  /// Hears of each depth as it is finished, and says whether to go on.
  std::function<bool(const Finding&)> on_depth;
};

struct Resources {
  /// Kept from one search to the next, and other searchers may use it at the same time. With none,
  /// each search has an empty one of its own, of 4 MiB at most.
  std::shared_ptr<Table> table;
  int threads = 1;
};

/// What to judge by, for the tools that try out new weights.
struct Knowledge {
  const Strategy& strategy;
  const network::Network* network = nullptr;
};

/// For one caller at a time.
class Searcher {
 public:
  Searcher() = default;
  explicit Searcher(Resources resources) : resources_(std::move(resources)) {}

  /// The game must not be over. With no resources the same arguments give the same finding, unless
  /// it is stopped.
  Finding search(const Game& game, const Skill& skill, const Control& control = {});
  Finding search(const Game& game, const Knowledge& knowledge, const Skill& skill,
                 const Control& control);

 private:
  Resources resources_;
};

}  // namespace taflhall::core::search
