#include "tests/bench/mine/collection.hpp"

#include <fstream>

#include <fmt/format.h>

#include "core/puzzles/identity.hpp"
#include "core/puzzles/line.hpp"

namespace taflhall::bench {
namespace {

using namespace core::puzzles;

/// Each side's share of a collection, in thousandths, by goal and then by length.
constexpr std::array<std::array<int, most_moves>, goal_ids.size()> shares{{
    {30, 70, 70, 45, 20},
    {65, 35, 15, 5, 5},
    {35, 70, 25, 5, 5},
}};

std::vector<std::string> ids_along(const Puzzle& puzzle) {
  std::vector<std::string> ids;
  ids.reserve(puzzle.solution.size());
  for (int ply = 0; ply < std::ssize(puzzle.solution); ++ply)
    ids.push_back(id_of(puzzle.rules->profile(), puzzle.game_at(ply).position()));
  return ids;
}

}  // namespace

Collection::Collection(core::SharedRules rules, std::filesystem::path file, int size)
    : rules_(std::move(rules)), file_(std::move(file)), size_(size) {
  std::ifstream in(file_);
  for (std::string line; std::getline(in, line);) {
    const auto puzzle = parse_line(rules_, line);
    if (!puzzle) {
      throw std::runtime_error(
          fmt::format("line {} of {} is not a puzzle", puzzles_.size() + 1, file_.string()));
    }
    insert(*puzzle);
  }
}

int Collection::count(const Kind& kind) const {
  const auto found = counts_.find(kind);
  return found == counts_.end() ? 0 : found->second;
}

bool Collection::has_room(Goal goal, int moves, core::Side solver) const {
  return count({goal, moves, solver}) * 1000 <
         shares[static_cast<std::size_t>(goal)][moves - 1] * size_;
}

void Collection::add(const Puzzle& puzzle) {
  const auto is_known = [&](const std::string& id) { return position_ids_.contains(id); };
  if (std::ranges::any_of(ids_along(puzzle), is_known)) return;
  insert(puzzle);
  write();
}

void Collection::insert(const Puzzle& puzzle) {
  puzzles_.insert(std::ranges::upper_bound(puzzles_, puzzle.id, {}, &Puzzle::id), puzzle);
  ++counts_[{puzzle.goal, puzzle.moves(), puzzle.solver()}];
  for (const std::string& id : ids_along(puzzle)) position_ids_.insert(id);
}

void Collection::write() const {
  const std::string draft = file_.string() + ".new";
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(draft);
  for (const Puzzle& puzzle : puzzles_) out << to_line(puzzle) << '\n';
  out.close();
  std::filesystem::rename(draft, file_);
}

void Collection::print_counts() const {
  fmt::print("{} puzzles, by length:\n", puzzles_.size());
  for (const Goal goal : {Goal::win, Goal::save, Goal::gain}) {
    for (const core::Side side : core::both_sides) {
      fmt::print("{:<5}{:<10}", to_text(goal), rules_->profile().family.sides[side].name);
      for (int moves = 1; moves <= most_moves; ++moves)
        fmt::print("{:>4}", count({goal, moves, side}));
      fmt::print("\n");
    }
  }
}

}  // namespace taflhall::bench
