#include "clients/cli/play/play.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/play/offers.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

/// The player's own time, while it runs in a live game and the prompt can be redrawn in place.
std::optional<std::chrono::milliseconds> ticking_time(const Table& table) {
  const Game& game = table.game();
  const auto& clock = game.state.clock;
  if (!table.is_my_turn() || !has_live_clock(game) || !terminal_is_capable()) return std::nullopt;
  if (clock->running == game.side) return time_left(game, game.state.turn, now());
  return first_move_time(game, now());
}

Instant next_tick(const Table& table) {
  using std::chrono::milliseconds;
  const auto left = ticking_time(table);
  if (!left || *left == milliseconds(0)) return never;
  return now() + (*left - milliseconds(1)) % std::chrono::seconds(1) + milliseconds(1);
}

std::string prompt_for(const Table& table) {
  if (!table.is_online()) return "offline> ";
  if (table.is_over()) return "game over> ";
  if (const auto left = ticking_time(table)) return fmt::format("your move {}> ", time_text(*left));
  return table.is_my_turn() ? "your move> " : "waiting> ";
}

/// A game that nobody joined can have no rematch.
bool is_finished(const Table& table, bool stay) {
  const auto is_empty = [](const auto& seat) { return !seat.second; };
  return table.is_over() && (!stay || std::ranges::any_of(table.game().state.players, is_empty));
}

bool is_due(const Table& table, const GameCommand& command, const Order& order) {
  switch (command.timing) {
    case Timing::at_once: return true;
    case Timing::once_begun: return table.game().state.status != protocol::Status::waiting;
    case Timing::on_turn: return table.is_my_turn();
    case Timing::on_turn_unless_insisted: return order.insisted || table.is_my_turn();
    case Timing::on_offer: return !offers_to_answer(table.game(), order).empty();
    case Timing::at_end: return table.is_over();
  }
  return true;
}

/// Nothing here waits for the server, so the player can always type, and always quit.
void play_at_terminal(Table& table, Console& console) {
  bool was_over = table.is_over();
  const auto keep_up = [&] {
    table.step(STDIN_FILENO, next_tick(table));
    if (const auto refusal = table.take_refusal()) console.warn(*refusal);
    was_over = was_over && table.is_over();
    // The end of a game ends a half-typed line, or a question, that was meant for it.
    return was_over || !table.is_over();
  };
  LineEditor editor(console, keep_up, [&](std::string_view typed) {
    return completions(typed, table.game().legal());
  });
  Seat seat{table, console, [&](const std::string& question) {
              const auto line = editor.read_line([&] { return question + " [y/N] "; });
              const std::string answer = lowercase(trimmed(line.value_or("")));
              return answer == "y" || answer == "yes";
            }};
  if (!was_over) console.say("Type a move, or help. Tab completes.", quiet);
  while (!is_finished(table, true)) {
    if (table.is_over() && !was_over) console.say("Type rematch for another game, or quit.", quiet);
    was_over = table.is_over();
    const auto line = editor.read_line([&] { return prompt_for(table); });
    if (!line && table.is_over() && !was_over) continue;
    if (!line) break;
    const Order order = parse_order(*line);
    if (order.text.empty()) continue;
    editor.remember(order.text);
    const Outcome outcome = command_for(order).run(seat, order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) break;
  }
  if (!table.settle()) {
    console.warn(table.is_busy() ? "Your last move may not have arrived."
                                 : "What you last typed may not have arrived.");
  }
  if (const auto refusal = table.take_refusal()) console.warn(*refusal);
}

/// A script cannot react to a mistake, and its later lines would make no sense, so it stops.
void play_from_pipe(Table& table, Console& console, bool stay) {
  const auto keep_up = [&] {
    table.step(STDIN_FILENO);
    return !is_finished(table, stay);
  };
  Seat seat{table, console, {}, stay};
  for (std::int64_t number = 1; !is_finished(table, stay); ++number) {
    const auto line = read_piped_line(keep_up);
    if (!line) return;
    const Order order = parse_order(*line);
    if (order.text.empty() || order.text.starts_with('#')) continue;

    const GameCommand& command = command_for(order);
    while (!is_due(table, command, order)) {
      // A line that was meant for a game that has ended must not wait for a rematch nobody offered.
      if (table.is_over() && command.timing != Timing::on_offer && !table.expects_rematch()) return;
      table.step();
      if (is_finished(table, stay)) return;
    }
    Outcome outcome = command.run(seat, order);
    while (!table.is_settled()) table.step();
    if (auto refusal = table.take_refusal()) outcome = tl::make_unexpected(std::move(*refusal));
    if (!outcome) throw Failure(fmt::format("line {}: {}", number, outcome.error()));
    if (outcome == Then::leave) return;
  }
}

}  // namespace

void play(Table& table, Console& console, bool stay) {
  const bool is_terminal = LineEditor::is_available();
  if (is_finished(table, stay || (is_terminal && !table.game().offers().empty()))) return;
  is_terminal ? play_at_terminal(table, console) : play_from_pipe(table, console, stay);
}

}  // namespace taflhall::cli
