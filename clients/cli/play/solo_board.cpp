#include "clients/cli/play/solo_board.hpp"

#include <fmt/format.h>

#include "clients/cli/play/completion.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"

namespace taflhall::cli {
namespace {

Meanwhile keeping_up(SoloBoard& board) {
  return [&board] {
    board.step(STDIN_FILENO, Screen::next_look());
    return true;
  };
}

/// Whatever the board is busy with comes in above the prompt, so there is no need to wait for it.
void take_typed_orders(SoloBoard& board, Console& console, Screen* screen) {
  LineEditor editor(console, screen, keeping_up(board), [&](std::string_view typed) {
    return completions(typed, board.scene().game.legal(), board.commands());
  });
  console.say(board.advice(), quiet);
  while (const auto line = editor.read_line([&] { return board.prompt(); })) {
    const Order order = parse_order(*line);
    board.outlook().marked_from.reset();
    if (order.text.empty() && console.notes().turn_page()) continue;
    console.notes().on_order();  // Enter alone is one too
    if (!order.text.empty()) editor.remember(order.text);
    const Outcome outcome = board.obey(order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) return;
  }
}

void take_orders_on_screen(SoloBoard& board, Console& console) {
  {
    Screen screen(console, [&](WindowSize size) {
      return lay_out(board.scene(), console.notes(), console.display(), size);
    });
    board.begin();
    take_typed_orders(board, console, &screen);
  }
  board.outlook().marked_from.reset();
  const Scene last = board.scene();
  leave_behind({last.game, last.status}, console);
  console.say(board.link());
}

void take_piped_orders(SoloBoard& board) {
  for (std::int64_t number = 1;; ++number) {
    while (board.is_busy()) board.step(-1, never);
    const auto line = read_piped_line(keeping_up(board));
    if (!line) return;
    const Order order = parse_order(*line);
    if (order.text.empty() || order.text.starts_with('#')) continue;
    const Outcome outcome = board.obey(order);
    if (!outcome) throw Failure(fmt::format("line {}: {}", number, outcome.error()));
    if (outcome == Then::leave) return;
  }
}

}  // namespace

void take_orders(SoloBoard& board, Console& console) {
  if (console.can_hold_screen()) return take_orders_on_screen(board, console);
  board.begin();
  LineEditor::is_available() ? take_typed_orders(board, console, nullptr)
                             : take_piped_orders(board);
}

}  // namespace taflhall::cli
