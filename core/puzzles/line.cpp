#include "core/puzzles/line.hpp"

#include <fmt/format.h>

#include "core/notation/scan.hpp"

namespace taflhall::core::puzzles {
namespace {

/// The place of each word in a line.
namespace field {
enum : std::size_t { id, board, turn, hand_one, hand_two, goal, difficulty, themes, solution };
}

template <class Enum>
std::optional<Enum> parse_id(std::span<const std::string_view> ids, std::string_view text) {
  const auto found = std::ranges::find(ids, text);
  if (found == ids.end()) return std::nullopt;
  return static_cast<Enum>(found - ids.begin());
}

std::optional<int> parse_count(std::string_view text) {
  const auto number = scan::take_number(text);
  return text.empty() ? number : std::nullopt;
}

std::optional<Position> parse_setup(const Rules& rules, std::span<const std::string_view> words) {
  const Profile& profile = rules.profile();
  const auto board = parse_board(words[field::board], profile.family, profile.size());
  const auto turn = profile.family.side_named(words[field::turn]);
  if (!board || !turn) return std::nullopt;
  Position position{*board, *turn};
  for (const Side side : both_sides) {
    const auto hand = parse_count(words[side == Side::one ? field::hand_one : field::hand_two]);
    if (!hand || *hand > max_board_size) return std::nullopt;
    position.hand[side] = static_cast<std::uint8_t>(*hand);
  }
  return rules.check_setup(position) ? std::optional(position) : std::nullopt;
}

bool read_solution(std::span<const std::string_view> words, Puzzle& puzzle) {
  if (words.size() % 2 == 0 || std::ssize(words) / 2 >= most_moves) return false;
  Game game = puzzle.game_at(0);
  for (const std::string_view word : words) {
    const auto move = parse_move(word);
    const bool is_in_turn = (game.position().turn == puzzle.solver()) == (game.ply() % 2 == 0);
    if (!move || game.outcome() || !is_in_turn || game.rules().object_to(game.position(), *move))
      return false;
    game.play(*move);
    puzzle.solution.push_back(*move);
  }
  return true;
}

}  // namespace

std::string to_line(const Puzzle& puzzle) {
  const Family& family = puzzle.rules->profile().family;
  const Position& position = puzzle.position;
  std::vector<std::string_view> themes;
  themes.reserve(puzzle.themes.size());
  for (const Theme theme : puzzle.themes) themes.push_back(to_text(theme));
  std::string line = fmt::format("{} {} {} {} {} {} {} {}", puzzle.id,
                                 to_text(position.board, family), family.sides[position.turn].name,
                                 position.hand[Side::one], position.hand[Side::two],
                                 to_text(puzzle.goal), puzzle.difficulty, scan::join(themes, ","));
  for (const Move move : puzzle.solution) line += ' ' + to_text(move);
  return line;
}

std::optional<Puzzle> parse_line(const SharedRules& rules, std::string_view line) {
  const auto words = scan::split(line, scan::spaces);
  if (words.size() <= field::solution) return std::nullopt;
  const auto position = parse_setup(*rules, words);
  const auto goal = parse_id<Goal>(goal_ids, words[field::goal]);
  const auto difficulty = parse_count(words[field::difficulty]);
  if (!position || !goal || !difficulty) return std::nullopt;
  Puzzle puzzle{std::string(words[field::id]), rules, *position, *goal, {}, {}, *difficulty};
  for (const std::string_view word : scan::split(words[field::themes], ",")) {
    const auto theme = parse_id<Theme>(theme_ids, word);
    if (!theme) return std::nullopt;
    puzzle.themes.push_back(*theme);
  }
  if (puzzle.themes.empty() || !read_solution(std::span(words).subspan(field::solution), puzzle))
    return std::nullopt;
  return puzzle;
}

}  // namespace taflhall::core::puzzles
