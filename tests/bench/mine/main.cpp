// Adds to the shipped puzzles from the engine's own games, or proves them all again.
#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/puzzles/mining.hpp"
#include "core/puzzles/proof/proof.hpp"
#include "core/puzzles/shipped.hpp"
#include "core/variants/variants.hpp"
#include "tests/bench/mine/collection.hpp"
#include "tests/bench/mine/tense_game.hpp"

namespace taflhall::bench {
namespace {

namespace puzzles = core::puzzles;

struct Plan {
  std::string variant;
  std::filesystem::path folder = "core/puzzles/shipped";
  int games = 500;
  int plies = 160;
  int size = 500;
  std::uint64_t positions = 30'000'000;
  std::string goal;
  std::vector<std::string> themes;
  std::string favourite;
  bool checks = false;
  std::uint64_t seed = std::random_device()();

  [[nodiscard]] bool includes(puzzles::Goal one) const {
    return goal.empty() || to_text(one) == goal;
  }
};

/// A game's longest puzzle would hide one with a rare theme, so it is mined a stretch at a time.
void mine_themes(const Plan& plan, const core::SharedRules& rules,
                 std::span<const core::Position> positions, Collection& collection) {
  constexpr std::size_t stretch = 8;
  const puzzles::Wish is_short = [&](puzzles::Goal goal, int moves, core::Side) {
    return plan.includes(goal) && moves <= 3;
  };
  const auto is_sought = [&](puzzles::Theme theme) {
    return std::ranges::count(plan.themes, to_text(theme)) > 0;
  };
  for (std::size_t first = 0; first < positions.size(); first += stretch) {
    const auto some = positions.subspan(first, std::min(stretch, positions.size() - first));
    for (const auto& puzzle : puzzles::mine(rules, some, {puzzles::mining_positions}, is_short)) {
      if (std::ranges::any_of(puzzle.themes, is_sought)) return collection.add(puzzle);
    }
  }
}

void mine(const Plan& plan, const core::SharedRules& rules, Collection& collection) {
  const auto favourite = rules->profile().family.side_named(plan.favourite);
  if (!favourite && !plan.favourite.empty())
    throw std::runtime_error(plan.variant + " has no side named " + plan.favourite);
  const puzzles::Wish wish = [&](puzzles::Goal goal, int moves, core::Side solver) {
    return plan.includes(goal) && collection.has_room(goal, moves, solver);
  };
  std::mt19937_64 random(plan.seed);
  for (int played = 0; played < plan.games; ++played) {
    const auto positions = play_tense_game(rules, favourite.value_or(core::both_sides[played % 2]),
                                           plan.plies, random);
    if (!plan.themes.empty()) {
      mine_themes(plan, rules, positions, collection);
      continue;
    }
    for (const puzzles::Puzzle& puzzle : puzzles::mine(rules, positions, {plan.positions}, wish))
      collection.add(puzzle);
  }
  collection.print_counts();
}

bool check(const core::Rules& rules, const Collection& collection) {
  const puzzles::Budget unbounded{std::numeric_limits<std::uint64_t>::max()};
  puzzles::Meter meter(unbounded);
  puzzles::Prover prover(rules, meter, 20);
  std::size_t proved = 0;
  for (const puzzles::Puzzle& puzzle : collection.puzzles()) {
    if (is_proved(puzzle, prover)) {
      ++proved;
    } else {
      fmt::print("{} is not proved\n", puzzle.id);
    }
  }
  fmt::print("{} of {} proved\n", proved, collection.puzzles().size());
  return proved > 0 && proved == collection.puzzles().size();
}

int run(int argc, char** argv) {
  const auto one_of = [](const auto& ids) {
    return CLI::IsMember(std::vector<std::string>(ids.begin(), ids.end()));
  };
  Plan plan;
  CLI::App app("Adds to a variant's puzzles from the engine's own games, and saves each at once.");
  app.option_defaults()->always_capture_default();
  app.add_option("VARIANT", plan.variant)->required()->check(one_of(puzzles::shipped_variants));
  app.add_option("--games", plan.games, "How many to play");
  app.add_option("--plies", plan.plies, "The most in a game");
  app.add_option("--size", plan.size, "How many puzzles to make room for, shared among the kinds");
  app.add_option("--positions", plan.positions, "The budget for each game's proofs");
  app.add_option("--goal", plan.goal, "Look for this alone")->check(one_of(puzzles::goal_ids));
  app.add_option("--theme", plan.themes, "Keep short puzzles with any of these, room or no room")
      ->check(one_of(puzzles::theme_ids));
  app.add_option("--favourite", plan.favourite, "The stronger side; by default each in turn");
  app.add_option("--folder", plan.folder, "Of the puzzles' files")->check(CLI::ExistingDirectory);
  app.add_option("--seed", plan.seed)->default_str("random");
  app.add_flag("--check", plan.checks, "Mine nothing, and prove every puzzle again");
  CLI11_PARSE(app, argc, argv);

  const core::SharedRules rules = core::find_preset(plan.variant);
  Collection collection(rules, plan.folder / (plan.variant + ".txt"), plan.size);
  if (plan.checks) return check(*rules, collection) ? 0 : 1;
  mine(plan, rules, collection);
  return 0;
}

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  return taflhall::bench::run(argc, argv);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "mine: %s\n", failure.what());
  return 1;
}
