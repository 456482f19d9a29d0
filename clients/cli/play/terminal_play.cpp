#include "clients/cli/play/terminal_play.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/completion.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds time_to_linger{5};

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

Then take_orders(Table& table, Console& console, Screen* screen, Afterwards afterwards) {
  bool was_over = table.is_over();
  Instant lingers_until = never;
  const auto keep_up = [&] {
    table.step(STDIN_FILENO, std::min(next_tick(table.game()), lingers_until));
    if (const auto refusal = table.take_refusal()) console.warn(*refusal);
    was_over = was_over && table.is_over();
    // The end of a game ends a half-typed line, or a question, that was meant for it.
    return (was_over || !table.is_over()) && now() < lingers_until;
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
  while (!table.is_finished(afterwards != Afterwards::leave)) {
    if (table.is_over() && !was_over) advise(advice_at_end(table.game(), afterwards));
    was_over = table.is_over();
    if (was_over && afterwards == Afterwards::linger)
      lingers_until = std::min(lingers_until, now() + time_to_linger);
    const auto line = editor.read_line([&] { return prompt_for(table); });
    if (!line && table.is_over() && !was_over) continue;
    if (!line) return now() < lingers_until ? Then::leave : Then::carry_on;
    table.outlook().marked_from.reset();
    const Order order = parse_order(*line);
    if (order.text.empty()) {
      if (!console.notes().turn_page() && lingers_until != never) break;
      continue;
    }
    editor.remember(order.text);
    const Outcome outcome = obey(seat, order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) return Then::leave;
  }
  return Then::carry_on;
}

Then play_on_screen(Table& table, Console& console, Afterwards afterwards) {
  Then then{};
  {
    Screen screen(console, [&](WindowSize size) {
      return lay_out(scene_at(table, afterwards), console.notes(), console.display(), size);
    });
    then = take_orders(table, console, &screen, afterwards);
    table.settle();
  }
  table.outlook().marked_from.reset();
  leave_behind(last_scene_at(table), console);
  // A player whose game goes on is given the link in the command that returns to it.
  if (table.is_over() || !table.game().side) console.show({Line{{table.link()}}});
  return then;
}

Then play_scrolling(Table& table, Console& console, Afterwards afterwards) {
  table.show();
  const Then then = take_orders(table, console, nullptr, afterwards);
  table.settle();
  return then;
}

}  // namespace

Then play_at_terminal(Table& table, Console& console, Afterwards afterwards) {
  const Then then =
      (console.can_hold_screen() ? play_on_screen : play_scrolling)(table, console, afterwards);
  if (!table.is_settled()) {
    console.warn(table.is_busy() ? "Your last move may not have arrived."
                                 : "What you last typed may not have arrived.");
  }
  if (const auto refusal = table.take_refusal()) console.warn(*refusal);
  return then;
}

}  // namespace taflhall::cli
