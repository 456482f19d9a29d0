#include "clients/cli/play/cribs.hpp"

#include <array>

namespace taflhall::cli {
namespace {

constexpr auto player_crib(CribEntry how_to_move) {
  return std::to_array<CribEntry>({
      how_to_move,
      {"moves [SQUARE]", "where it can go"},
      {"rules, help", "how to play; this"},
      {"flip", "turn the board"},
      {"say TEXT, mute", "chat; hide chat"},
      {"history, log", "moves; messages"},
      {"undo, takeback", "ask to take back"},
      {"draw, rematch", "make an offer"},
      {"accept, decline", "answer an offer"},
      {"withdraw", "cancel your offer"},
      {"abort, resign", "call off; give up"},
      {"claim [draw]", "if they have left"},
      {"board, clock", "show them again"},
      {"quit", "leave; seat is kept"},
  });
}

/// A tournament's game cannot be called off, taken back or played again.
constexpr auto fixture_crib(CribEntry how_to_move) {
  return std::to_array<CribEntry>({
      how_to_move,
      {"moves [SQUARE]", "where it can go"},
      {"rules, help", "how to play; this"},
      {"flip", "turn the board"},
      {"say TEXT, mute", "chat; hide chat"},
      {"history, log", "moves; messages"},
      {"draw, withdraw", "offer; cancel it"},
      {"accept, decline", "answer an offer"},
      {"resign", "give up"},
      {"claim [draw]", "if they have left"},
      {"board, clock", "show them again"},
      {"quit", "leave; seat is kept"},
  });
}

constexpr CribEntry moving{"d1-d3", "move a piece"};
constexpr CribEntry placing{"d4, d1-d3", "place; move"};
constexpr auto moving_crib = player_crib(moving);
constexpr auto placing_crib = player_crib(placing);
constexpr auto moving_fixture_crib = fixture_crib(moving);
constexpr auto placing_fixture_crib = fixture_crib(placing);

constexpr auto watching_crib = std::to_array<CribEntry>({
    {"rules, help", "how to play; this"},
    {"flip", "turn the board"},
    {"say TEXT, mute", "chat; hide chat"},
    {"history, log", "moves; messages"},
    {"board, clock", "show them again"},
    {"quit", "stop watching"},
});

}  // namespace

Crib crib_for(const Game& game) {
  if (!game.side) return watching_crib;
  if (game.fixture) return game.state.hand ? placing_fixture_crib : moving_fixture_crib;
  return game.state.hand ? placing_crib : moving_crib;
}

}  // namespace taflhall::cli
