#include "clients/cli/analysis/explore.hpp"

#include <fmt/format.h>

#include "clients/cli/analysis/study_commands.hpp"
#include "clients/cli/play/completion.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/term/piped_input.hpp"

namespace taflhall::cli {
namespace {

/// The evaluation comes in above the prompt, so there is no need to wait for it.
void explore_at_terminal(Study& study, Console& console, const Meanwhile& keep_up) {
  LineEditor editor(console, keep_up, [&](std::string_view typed) {
    return completions(typed, study.board().legal(), study_command_words());
  });
  const auto prompt = [&] {
    if (!study.is_online()) return "offline> ";
    return study.is_thinking() ? "thinking> " : "analysis> ";
  };
  console.say("Type a move for either side, next, back or help. Tab completes.", quiet);
  while (const auto line = editor.read_line(prompt)) {
    const Order order = parse_order(*line);
    if (!order.text.empty()) editor.remember(order.text);
    const Outcome outcome = obey(study, console, order.text.empty() ? parse_order("next") : order);
    if (!outcome) console.warn(outcome.error());
    if (outcome == Then::leave) return;
  }
}

/// A script gets every position's evaluation before its next line is read.
void explore_from_pipe(Study& study, Console& console, const Meanwhile& keep_up) {
  for (std::int64_t number = 1;; ++number) {
    while (study.is_thinking()) study.step();
    const auto line = read_piped_line(keep_up);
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
  if (const Outcome outcome = study.go_to(0); !outcome) throw Failure(outcome.error());
  const Meanwhile keep_up = [&] {
    study.step(STDIN_FILENO);
    return true;
  };
  (LineEditor::is_available() ? explore_at_terminal : explore_from_pipe)(study, console, keep_up);
}

}  // namespace taflhall::cli
