#include "clients/cli/play/play.hpp"

#include <fmt/format.h>

#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/play/offers.hpp"
#include "clients/cli/play/terminal_play.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"

namespace taflhall::cli {
namespace {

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

/// A script cannot react to a mistake, and its later lines would make no sense, so it stops.
void play_from_pipe(Table& table, Console& console, bool stay) {
  const auto keep_up = [&] {
    table.step(STDIN_FILENO);
    return !table.is_finished(stay);
  };
  Seat seat{table, console, {}, stay};
  for (std::int64_t number = 1; !table.is_finished(stay); ++number) {
    const auto line = read_piped_line(keep_up);
    if (!line) return;
    const Order order = parse_order(*line);
    if (order.text.empty() || order.text.starts_with('#')) continue;

    const GameCommand& command = command_for(order);
    while (!is_due(table, command, order)) {
      // A line that was meant for a game that has ended must not wait for a rematch nobody offered.
      if (table.is_over() && command.timing != Timing::on_offer && !table.expects_rematch()) return;
      table.step();
      if (table.is_finished(stay)) return;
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
  stay = stay && !table.game().fixture;  // which has no rematch
  const bool is_terminal = LineEditor::is_available();
  const bool is_finished =
      table.is_finished(stay || (is_terminal && !table.game().offers().empty()));
  if (is_terminal && !is_finished) {
    play_at_terminal(table, console, Afterwards::stay);
    return;
  }
  table.show();
  if (!is_finished) play_from_pipe(table, console, stay);
}

bool play_and_go_on(Table& table, Console& console) {
  if (LineEditor::is_available() && !table.is_over()) {
    // Where boards scroll, the last one stays in sight anyway.
    const auto afterwards = console.can_hold_screen() ? Afterwards::linger : Afterwards::leave;
    return play_at_terminal(table, console, afterwards) == Then::carry_on;
  }
  table.show();
  play_from_pipe(table, console, false);
  return table.is_over();
}

void watch(Table& table, Console& console, bool stay) {
  stay = stay && !table.game().fixture;
  if (console.can_hold_screen() && !table.is_finished(stay)) {
    play_at_terminal(table, console, stay ? Afterwards::stay : Afterwards::leave);
    return;
  }
  table.show();
  while (!table.is_over() || stay) table.step();
}

}  // namespace taflhall::cli
