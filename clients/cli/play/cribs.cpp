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

constexpr auto moving_crib = player_crib({"d1-d3", "move a piece"});
constexpr auto placing_crib = player_crib({"d4, d1-d3", "place; move"});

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
  return game.state.hand ? placing_crib : moving_crib;
}

}  // namespace taflhall::cli
