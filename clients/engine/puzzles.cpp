#include "clients/engine/puzzles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/puzzles/shipped.hpp"

namespace taflhall::engine {
namespace {

nlohmann::ordered_json puzzle_json(const core::puzzles::Puzzle& puzzle) {
  const core::Profile& profile = puzzle.rules->profile();
  const core::Family& family = profile.family;
  nlohmann::ordered_json line;
  line["id"] = puzzle.id;
  line["variant"] = profile.id;
  line["position"] = to_text(puzzle.position.board, family);
  line["turn"] = family.sides[puzzle.solver()].name;
  if (family.has_hands) {
    for (const core::Side side : core::both_sides)
      line["hand"][std::string(family.sides[side].name)] = puzzle.position.hand[side];
  }
  line["goal"] = to_text(puzzle.goal);
  for (const core::Move move : puzzle.solution) line["solution"].push_back(to_text(move));
  for (const auto theme : puzzle.themes) line["themes"].push_back(to_text(theme));
  line["difficulty"] = puzzle.difficulty;
  return line;
}

}  // namespace

void print_puzzles(const core::Rules& rules) {
  const auto puzzles = core::puzzles::shipped(rules.profile().id);
  if (puzzles.empty()) {
    throw std::runtime_error(fmt::format("There are no puzzles for {}, only for {}.",
                                         rules.profile().id,
                                         fmt::join(core::puzzles::shipped_variants, ", ")));
  }
  for (const auto& puzzle : puzzles) fmt::print("{}\n", puzzle_json(puzzle).dump());
}

}  // namespace taflhall::engine
