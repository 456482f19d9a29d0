#include "clients/cli/play/cribs.hpp"

#include <array>

namespace taflhall::cli {
namespace {

constexpr auto player_crib(CribEntry how_to_move, CribEntry by_opponent) {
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
      by_opponent,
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
constexpr CribEntry claiming{"claim [draw]", "if they have left"};
constexpr CribEntry hinting{"hint", "suggest a move"};
constexpr auto moving_crib = player_crib(moving, claiming);
constexpr auto placing_crib = player_crib(placing, claiming);
constexpr auto moving_computer_crib = player_crib(moving, hinting);
constexpr auto placing_computer_crib = player_crib(placing, hinting);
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
  const auto is_computer = [](const auto& seat) { return seat.second && seat.second->computer; };
  if (std::ranges::any_of(game.state.players, is_computer))
    return game.state.hand ? placing_computer_crib : moving_computer_crib;
  return game.state.hand ? placing_crib : moving_crib;
}

}  // namespace taflhall::cli
