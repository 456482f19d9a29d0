#include "clients/cli/play/terminal_play.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/play/table_scene.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

/// The time of whoever is to move, while it runs in a live game and can be redrawn in place.
std::optional<std::chrono::milliseconds> ticking_time(const Game& game) {
  if (!has_live_clock(game) || !terminal_is_capable()) return std::nullopt;
  if (game.state.clock->running == game.state.turn) return time_left(game, game.state.turn, now());
  return first_move_time(game, now());
}

Instant next_tick(const Game& game) {
  using std::chrono::milliseconds;
  const auto left = ticking_time(game);
  if (!left || *left == milliseconds(0)) return Screen::next_look();
  return now() + (*left - milliseconds(1)) % std::chrono::seconds(1) + milliseconds(1);
}

std::string prompt_for(const Table& table) {
  if (!table.is_online()) return "offline> ";
  if (table.is_over()) return "game over> ";
  if (!table.game().side) return "watching> ";
  if (!table.is_my_turn()) return "waiting> ";
  const auto left = ticking_time(table.game());
  return left ? fmt::format("your move {}> ", time_text(*left)) : "your move> ";
}

bool says_yes(LineEditor& editor, const std::string& question) {
  const auto line = editor.read_line([&] { return question + " [y/N] "; });
  const std::string answer = lowercase(trimmed(line.value_or("")));
  return answer == "y" || answer == "yes";
}

void take_orders(Table& table, Console& console, Screen* screen, bool stay) {
  bool was_over = table.is_over();
  const auto keep_up = [&] {
    table.step(STDIN_FILENO, next_tick(table.game()));
    if (const auto refusal = table.take_refusal()) console.warn(*refusal);
    was_over = was_over && table.is_over();
    // The end of a game ends a half-typed line, or a question, that was meant for it.
    return was_over || !table.is_over();
  };
  LineEditor editor(console, screen, keep_up, [&](std::string_view typed) {
    const Game& game = table.game();
    return completions(typed, game.legal(), command_words(game_commands(), crib_for(game)));
  });
  Seat seat{table, console,
            [&](const std::string& question) { return says_yes(editor, question); }};
  const auto advise = [&](std::string_view advice) {
    if (!screen) console.say(advice, quiet);  // a scene has its own
  };
  if (!was_over) advise("Type a move, or help. Tab completes.");
  while (!table.is_finished(stay)) {
    if (table.is_over() && !was_over) advise("Type rematch for another game, or quit.");
    was_over = table.is_over();
    const auto line = editor.read_line([&] { return prompt_for(table); });
    if (!line && table.is_over() && !was_over) continue;
    if (!line) break;
    table.outlook().marked_from.reset();
    const Order order = parse_order(*line);
    if (order.text.empty()) {
      console.notes().turn_page();
      continue;
    }
    editor.remember(order.text);
    const Outcome outcome = obey(seat, order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) break;
  }
}

/// False if what was last typed may not have arrived.
bool play_on_screen(Table& table, Console& console, bool stay) {
  bool has_settled = false;
  {
    Screen screen(console, [&](WindowSize size) {
      return lay_out(scene_at(table), console.notes(), console.display(), size);
    });
    take_orders(table, console, &screen, stay);
    has_settled = table.settle();
  }
  table.outlook().marked_from.reset();
  leave_behind(last_scene_at(table), console);
  // A player whose game goes on is given the link in the command that returns to it.
  if (table.is_over() || !table.game().side) console.show({Line{{table.link()}}});
  return has_settled;
}

bool play_scrolling(Table& table, Console& console, bool stay) {
  table.show();
  take_orders(table, console, nullptr, stay);
  return table.settle();
}

}  // namespace

void play_at_terminal(Table& table, Console& console, bool stay) {
  if (!(console.can_hold_screen() ? play_on_screen : play_scrolling)(table, console, stay)) {
    console.warn(table.is_busy() ? "Your last move may not have arrived."
                                 : "What you last typed may not have arrived.");
  }
  if (const auto refusal = table.take_refusal()) console.warn(*refusal);
}

}  // namespace taflhall::cli
