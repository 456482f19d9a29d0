#pragma once

#include "core/engine/search.hpp"
#include "core/puzzles/proof/meter.hpp"

namespace taflhall::core::puzzles {

/// The engine, on a budget. It proposes, and chooses among what is proved; it proves nothing.
class Adviser {
 public:
  explicit Adviser(Meter& meter) : meter_(meter) {}

  /// Its best move. Like `ponder`, it may throw BudgetSpent.
  search::Finding glance(const Game& game, std::uint64_t positions) {
    return ask(game, {.positions = positions});
  }
  /// Its two best moves. It thinks no further once both win.
  search::Finding ponder(const Game& game) { return ask(game, {.positions = 10'000, .lines = 2}); }

 private:
  static constexpr std::uint64_t cost_of_a_position = 10;

  search::Finding ask(const Game& game, const search::Skill& skill) {
    const auto is_open = [](const search::Finding& so_far) {
      return so_far.alternatives.empty() || so_far.alternatives[0].score < search::slowest_win;
    };
    const search::Control control{.should_stop = [this] { return meter_.is_told_to_stop(); },
                                  .on_depth = is_open};
    search::Finding finding = searcher_.search(game, skill, control);
    if (meter_.is_told_to_stop()) throw BudgetSpent();
    meter_.spend(finding.positions * cost_of_a_position);
    return finding;
  }

  Meter& meter_;
  search::Searcher searcher_{{std::make_shared<search::Table>(std::size_t{1} << 20)}};
};

}  // namespace taflhall::core::puzzles
