#pragma once

#include "core/puzzles/puzzle.hpp"

/// A puzzle as one line of text, for the shipped files and for a store: its id, board, turn, two
/// hands, goal, difficulty, themes and solution, with spaces between.
namespace taflhall::core::puzzles {

std::string to_line(const Puzzle& puzzle);

/// None unless the set-up and every move of the solution are legal.
std::optional<Puzzle> parse_line(const SharedRules& rules, std::string_view line);

}  // namespace taflhall::core::puzzles
