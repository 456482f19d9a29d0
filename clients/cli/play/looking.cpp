#include "clients/cli/play/looking.hpp"

#include "clients/cli/view/game_view.hpp"

namespace taflhall::cli {

Outcome look_at_board(const Game& game, Console& console) {
  if (!console.has_screen()) console.answer(draw_game(game, console.display()));
  return Then::carry_on;
}

Outcome look_at_moves(const Game& game, Outlook& outlook, const std::string& square,
                      Console& console) {
  if (console.has_screen()) {
    outlook.marked_from = square;
    console.answer(
        [game, square](const Display& display) { return draw_move_list(game, square, display); });
  } else {
    console.answer(draw_moves(game, square, console.display()));
  }
  return Then::carry_on;
}

}  // namespace taflhall::cli
