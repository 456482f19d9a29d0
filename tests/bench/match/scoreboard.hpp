#pragma once

#include "core/board/profile.hpp"
#include "tests/bench/match/played_game.hpp"
#include "tests/bench/match/statistics.hpp"

namespace taflhall::bench {

/// The first engine's results, by the side that it played. Gifted games are kept out of the score.
class Scoreboard {
 public:
  void add(const core::PerSide<Result>& pair);

  [[nodiscard]] const Sample& pairs() const { return both_.scores; }

  /// Its interval is from games.
  void print_side(std::string_view label, core::Side side) const { sides_[side].print(label); }
  /// Its interval is from pairs, since two games from one opening are not independent.
  void print_both(std::string_view label) const { both_.print(label); }

 private:
  struct Row {
    std::array<int, result_names.size()> counts{};
    Sample scores;

    void print(std::string_view label) const;
  };

  core::PerSide<Row> sides_;
  Row both_;
};

}  // namespace taflhall::bench
