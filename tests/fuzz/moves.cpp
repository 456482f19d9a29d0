// The input is RULES|MOVE|MOVE|..., a game from its start. In a MOVE that begins with "#", each
// further byte picks a legal move: random text alone would seldom reach a capture or an ending.
#include "core/rules/game.hpp"
#include "tests/fuzz/core_checks.hpp"

namespace taflhall::fuzz {
namespace {

using namespace core;

int count_pieces(const Position& position) {
  int pieces = 0;
  for (const Side side : both_sides) {
    pieces += position.board.pieces(side).count() + position.hand[side];
  }
  return pieces;
}

void check_captures(const Position& before, const Ply& ply, const Position& after) {
  require(std::ranges::is_sorted(ply.captures), "captures are sorted");
  require(count_pieces(before) - count_pieces(after) == std::ssize(ply.captures),
          "pieces leave the game only as captures");
  for (const Square square : ply.captures) {
    require(square == ply.move.to || before.board.holds(opponent(ply.side), square),
            "a capture is an enemy or the moved piece");
    require(!after.board.is_occupied(square), "a captured piece leaves the board");
  }
}

void play_legal(Game& game, Move move) {
  const Position before = game.position();
  require(!game.rules().object_to(before, move), "a listed move meets no objection");
  const auto foretold = game.outcome_after(move);
  const bool is_fatal = game.rules().is_fatal(before, move);
  const Ply& ply = game.play(move);
  const Position& after = game.position();

  require(ply.side == before.turn && ply.move == move, "the history records the move");
  require(game.outcome() == foretold, "outcome_after foretells the outcome");
  require(after.board.holds(ply.side, move.to) != is_fatal, "a piece arrives unless it is lost");
  require(move.is_placement() || !after.board.is_occupied(move.from), "a piece leaves its square");
  check_captures(before, ply, after);
  if (game.outcome()) return check_sentence(verdict(*game.outcome(), game.profile()));
  require(game.rules().check_setup(after).has_value(), "a game that goes on could be set up");
}

void play_picks(Game& game, std::string_view picks) {
  for (const unsigned char pick : picks) {
    if (game.outcome()) return;
    const MoveList legal = game.legal_moves();
    require(!legal.empty(), "a game that goes on has a move");
    play_legal(game, legal[pick % legal.size()]);
  }
}

void play_text(Game& game, std::string_view text) {
  const auto move = parse_move(text);
  if (!move) return;
  require(parse_move(to_text(*move)) == move, "a move survives being written and read");
  require(parse_square(to_text(move->to)) == move->to, "a square survives being written and read");
  const auto objection = game.rules().object_to(game.position(), *move);
  require(std::ranges::count(game.legal_moves(), *move) == (objection ? 0 : 1),
          "a move is listed once, or meets an objection");
  if (objection) return check_sentence(explain(*objection, game.profile()));
  play_legal(game, *move);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auto input = as_text(data, size);
  const auto rules = read_rules(take_field(input));
  if (!rules) return 0;
  Game game(rules);
  while (!input.empty() && !game.outcome()) {
    const auto field = take_field(input);
    if (field.starts_with('#')) {
      play_picks(game, field.substr(1));
    } else {
      play_text(game, field);
    }
  }
  check_board_text(game.position().board, game.profile().family);
  return 0;
}

}  // namespace taflhall::fuzz
