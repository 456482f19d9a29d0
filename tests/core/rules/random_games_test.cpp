#include <algorithm>
#include <random>

#include "tests/core/boards.hpp"
#include "tests/core/properties.hpp"

namespace taflhall::core::test {
namespace {

using GameProperty = void (*)(const Game&);

/// Checks `property` at every `stride`th ply, and at the end, of random games of every preset.
void for_random_games(int stride, GameProperty property) {
  for (const auto& rules : presets()) {
    INFO(rules->profile().id);
    check_seeded(6, [&](std::mt19937& random) {
      Game game(rules);
      while (!game.outcome() && game.ply() < 300) {
        if (game.ply() % stride == 0) property(game);
        const MoveList moves = game.legal_moves();
        game.play(moves[random() % moves.size()]);
      }
      property(game);
    });
  }
}

std::vector<Square> squares_of(const Board& board) {
  std::vector<Square> squares;
  for (int file = 0; file < board.size(); ++file) {
    for (int rank = 0; rank < board.size(); ++rank) squares.push_back(square_at(file, rank));
  }
  return squares;
}

TEST_CASE("boards and moves survive being written and read") {
  for_random_games(13, [](const Game& game) {
    const Board& board = game.position().board;
    const Family& family = game.profile().family;
    RC_ASSERT(parse_board(to_text(board, family), family, board.size()).value() == board);
    for (const Move move : game.legal_moves()) RC_ASSERT(move_of(to_text(move)) == move);
  });
}

TEST_CASE("list_moves gives exactly the moves that object_to accepts") {
  for_random_games(17, [](const Game& game) {
    if (game.outcome()) return;
    const auto squares = squares_of(game.position().board);
    std::vector<Move> accepted;
    const auto try_from = [&](Square from) {
      for (const Square to : squares) {
        if (!game.rules().object_to(game.position(), {from, to})) accepted.push_back({from, to});
      }
    };
    try_from(Square{});  // the placements
    for (const Square from : squares) try_from(from);
    MoveList listed = game.legal_moves();
    std::sort(listed.begin(), listed.end());
    RC_ASSERT(std::equal(listed.begin(), listed.end(), accepted.begin(), accepted.end()));
  });
}

TEST_CASE("replaying a history gives the same game") {
  for_random_games(50, [](const Game& game) {
    Game replay(find_preset(game.profile().id), game.start());
    for (const Ply& ply : game.history()) RC_ASSERT(replay.play(ply.move) == ply);
    RC_ASSERT(replay.position() == game.position());
    RC_ASSERT(replay.outcome() == game.outcome());
  });
}

TEST_CASE("outcome_after foretells what play does") {
  for_random_games(97, [](const Game& game) {
    for (const Move move : game.legal_moves()) {
      Game next = game;
      next.play(move);
      RC_ASSERT(game.outcome_after(move) == next.outcome());
    }
    if (!game.outcome()) return;
    // Few sampled moves end a game, so also ask about the one that did.
    Game before(find_preset(game.profile().id));
    for (const Ply& ply : game.history().first(game.ply() - 1)) before.play(ply.move);
    RC_ASSERT(before.outcome_after(game.history().back().move) == game.outcome());
  });
}

TEST_CASE("no Fidchell piece is ever left flanked") {
  for_random_games(1, [](const Game& game) {
    if (game.profile().family.name != "fidchell") return;
    const Board& board = game.position().board;
    for (const Square square : squares_of(board)) {
      const auto piece = board.at(square);
      if (!piece) continue;
      const auto enemy_at = [&](int files, int ranks) {
        const auto other = board.at(square_at(square.file + files, square.rank + ranks));
        return other && other != piece;
      };
      const bool flanked =
          (enemy_at(-1, 0) && enemy_at(1, 0)) || (enemy_at(0, -1) && enemy_at(0, 1));
      RC_ASSERT_FALSE(flanked);
    }
  });
}

TEST_CASE("is_fatal is true of the moves that lose their own piece") {
  for_random_games(13, [](const Game& game) {
    for (const Move move : game.legal_moves()) {
      Position next = game.position();
      game.rules().play(next, move);
      RC_ASSERT(game.rules().is_fatal(game.position(), move) == !next.board.is_occupied(move.to));
    }
  });
}

}  // namespace
}  // namespace taflhall::core::test
