// The input is RULES|BOARD|TURN|HAND|HAND, where RULES is a preset's id or a rules string.
#include "core/notation/scan.hpp"
#include "tests/fuzz/core_checks.hpp"

namespace taflhall::fuzz {
namespace {

using namespace core;

MoveList moves_of(const Rules& rules, const Position& position) {
  MoveList moves;
  rules.list_moves(position, moves);
  return moves;
}

/// A game's log holds its rules as text, so a loss here would change a stored game.
void check_rules_text(const Rules& rules) {
  const auto again = parse_rules("again", rules.rules_string());
  require(again.has_value(), "written rules can be read");
  require((*again)->rules_string() == rules.rules_string(), "rules survive being written and read");
  const Profile& before = rules.profile();
  const Profile& after = (*again)->profile();
  require(after.name == before.name && after.start == before.start &&
              after.corners == before.corners && after.throne == before.throne,
          "rules keep their profile");
  require(moves_of(**again, after.start) == moves_of(rules, before.start),
          "rules keep their opening moves");
}

void check_playable(const Rules& rules, const Position& position) {
  const MoveList moves = moves_of(rules, position);
  require(!moves.empty(), "an accepted set-up has a move");
  for (const Move move : moves) {
    require(!rules.object_to(position, move), "a listed move meets no objection");
    Position next = position;
    const bool is_over = rules.play(next, move).outcome.has_value();
    require(is_over || rules.check_setup(next), "a game that goes on could be set up");
  }
}

Position read_position(const Board& board, std::string_view input) {
  Position position{board, take_field(input) == "2" ? Side::two : Side::one};
  for (const Side side : both_sides) {
    auto field = take_field(input);
    position.hand[side] = static_cast<std::uint8_t>(scan::take_number(field).value_or(0));
  }
  return position;
}

void check_position(const Rules& rules, std::string_view input) {
  const Profile& profile = rules.profile();
  const auto board = parse_board(take_field(input), profile.family, profile.size());
  if (!board) return check_sentence(board.error().phrase);
  require(board->size() == profile.size(), "a board has its variant's size");
  check_board_text(*board, profile.family);

  const Position position = read_position(*board, input);
  const auto accepted = rules.check_setup(position);
  if (!accepted) return check_sentence(accepted.error().phrase);
  check_playable(rules, position);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auto input = as_text(data, size);
  const auto rules = read_rules(take_field(input));
  if (!rules) return 0;
  check_rules_text(*rules);
  check_position(*rules, input);
  return 0;
}

}  // namespace taflhall::fuzz
