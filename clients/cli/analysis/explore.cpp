#include "clients/cli/analysis/explore.hpp"

#include <fmt/format.h>

#include "clients/cli/analysis/study_commands.hpp"
#include "clients/cli/play/completion.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"

namespace taflhall::cli {
namespace {

void go_to_start(Study& study) {
  if (const Outcome outcome = study.go_to(0); !outcome) throw Failure(outcome.error());
}

Meanwhile keeping_up(Study& study) {
  return [&study] {
    study.step(STDIN_FILENO, Screen::next_look());
    return true;
  };
}

/// The evaluation comes in above the prompt, so there is no need to wait for it.
void explore_at_terminal(Study& study, Console& console, Screen* screen) {
  LineEditor editor(console, screen, keeping_up(study), [&](std::string_view typed) {
    return completions(typed, study.board().legal(), study_command_words());
  });
  const auto prompt = [&] {
    if (!study.is_online()) return "offline> ";
    return study.is_thinking() ? "thinking> " : "analysis> ";
  };
  console.say("Type a move for either side, next, back or help. Tab completes.", quiet);
  while (const auto line = editor.read_line(prompt)) {
    const Order order = parse_order(*line);
    study.outlook().marked_from.reset();
    if (order.text.empty() && console.notes().turn_page()) continue;
    console.notes().on_order();  // Enter alone is one too
    if (!order.text.empty()) editor.remember(order.text);
    const Outcome outcome = obey(study, console, order.text.empty() ? parse_order("next") : order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) return;
  }
}

void explore_on_screen(Study& study, Console& console) {
  {
    Screen screen(console, [&](WindowSize size) {
      return lay_out(study.scene(), console.notes(), console.display(), size);
    });
    go_to_start(study);
    explore_at_terminal(study, console, &screen);
  }
  study.outlook().marked_from.reset();
  leave_behind({study.board(), study.scene().status}, console);
  console.say(study.link());
}

/// A script gets every position's evaluation before its next line is read.
void explore_from_pipe(Study& study, Console& console) {
  for (std::int64_t number = 1;; ++number) {
    while (study.is_thinking()) study.step();
    const auto line = read_piped_line(keeping_up(study));
    if (!line) return;
    const Order order = parse_order(*line);
    if (order.text.empty() || order.text.starts_with('#')) continue;
    const Outcome outcome = obey(study, console, order);
    if (!outcome) throw Failure(fmt::format("line {}: {}", number, outcome.error()));
    if (outcome == Then::leave) return;
  }
}

}  // namespace

void explore(Study& study, Console& console) {
  if (console.can_hold_screen()) return explore_on_screen(study, console);
  go_to_start(study);
  LineEditor::is_available() ? explore_at_terminal(study, console, nullptr)
                             : explore_from_pipe(study, console);
}

}  // namespace taflhall::cli
