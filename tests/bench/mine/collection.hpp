#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "core/puzzles/puzzle.hpp"

namespace taflhall::bench {

/// One variant's file of puzzles, which has room for so many of each kind.
class Collection {
 public:
  /// There is room for about `size` in all.
  Collection(core::SharedRules rules, std::filesystem::path file, int size);

  [[nodiscard]] const std::vector<core::puzzles::Puzzle>& puzzles() const { return puzzles_; }
  [[nodiscard]] bool has_room(core::puzzles::Goal goal, int moves, core::Side solver) const;

  /// Writes the file at once. A puzzle that shares a position with another is left out.
  void add(const core::puzzles::Puzzle& puzzle);
  void print_counts() const;

 private:
  using Kind = std::tuple<core::puzzles::Goal, int, core::Side>;

  [[nodiscard]] int count(const Kind& kind) const;
  void insert(const core::puzzles::Puzzle& puzzle);
  void write() const;

  core::SharedRules rules_;
  std::filesystem::path file_;
  int size_;
  std::vector<core::puzzles::Puzzle> puzzles_;  // in order of id
  std::map<Kind, int> counts_;
  std::set<std::string> position_ids_;
};

}  // namespace taflhall::bench
