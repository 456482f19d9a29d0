#include "clients/cli/play/play.hpp"

#include <fmt/format.h>

#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/strings.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"

namespace taflhall::cli {
namespace {

std::string prompt_for(const Table& table) {
  if (!table.is_online()) return "offline> ";
  return table.is_my_turn() ? "your move> " : "waiting> ";
}

/// Nothing here waits for the server, so the player can always type, and always quit.
void play_at_terminal(Table& table, Console& console) {
  const auto keep_up = [&] {
    table.step(STDIN_FILENO);
    if (const auto refusal = table.take_refusal()) console.warn(*refusal);
    return !table.is_over();
  };
  LineEditor editor(console, keep_up, [&](std::string_view typed) {
    return completions(typed, table.game().legal());
  });
  Seat seat{table, console, [&](const std::string& question) {
              const auto line = editor.read_line([&] { return question + " [y/N] "; });
              const std::string answer = lowercase(trimmed(line.value_or("")));
              return answer == "y" || answer == "yes";
            }};
  console.say("Type a move, or help. Tab completes.", quiet);
  while (!table.is_over()) {
    const auto line = editor.read_line([&] { return prompt_for(table); });
    if (!line) break;
    const Order order = parse_order(*line);
    if (order.text.empty()) continue;
    editor.remember(order.text);
    const Outcome outcome = command_for(order).run(seat, order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) break;
  }
  // A move typed just before leaving is worth a moment's wait.
  const Instant deadline = now() + std::chrono::seconds(2);
  while (table.is_busy() && !table.is_over() && now() < deadline) table.step(-1, deadline);
  if (table.is_busy() && !table.is_over()) console.warn("Your last move may not have arrived.");
}

/// A script cannot react to a mistake, and its later lines would make no sense, so it stops.
void play_from_pipe(Table& table, Console& console) {
  const auto keep_up = [&] {
    table.step(STDIN_FILENO);
    return !table.is_over();
  };
  Seat seat{table, console};
  for (std::int64_t number = 1; !table.is_over(); ++number) {
    const auto line = read_piped_line(keep_up);
    if (!line) return;
    const Order order = parse_order(*line);
    if (order.text.empty() || order.text.starts_with('#')) continue;

    const GameCommand& command = command_for(order);
    const bool waits = command.timing == Timing::on_turn ||
                       (command.timing == Timing::on_turn_unless_insisted && !order.insisted);
    while (waits && !table.is_my_turn()) {
      table.step();
      if (table.is_over()) return;
    }
    Outcome outcome = command.run(seat, order);
    while (table.is_busy() && !table.is_over()) table.step();
    if (auto refusal = table.take_refusal()) outcome = tl::make_unexpected(std::move(*refusal));
    if (!outcome) throw Failure(fmt::format("line {}: {}", number, outcome.error()));
    if (outcome == Then::leave) return;
  }
}

}  // namespace

void play(Table& table, Console& console) {
  if (table.is_over()) return;
  LineEditor::is_available() ? play_at_terminal(table, console) : play_from_pipe(table, console);
}

}  // namespace taflhall::cli
