#include "clients/cli/tournament/waiting_room.hpp"

#include "clients/cli/play/completion.hpp"
#include "clients/cli/term/fitting.hpp"
#include "clients/cli/term/line_editor.hpp"
#include "clients/cli/tournament/standings_view.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/tournament/tournament_view.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds time_to_read_standings{5};
constexpr std::chrono::seconds time_to_be_scored{2};
constexpr int least_rows_for_chat = 4;

}  // namespace

bool WaitingRoom::wait(const std::optional<std::string>& last_of_round) {
  if (console_.can_hold_screen())
    return wait_on_screen(last_of_round ? now() + time_to_read_standings : now());
  wait_scrolling(last_of_round);
  return true;
}

bool WaitingRoom::may_go_on() const {
  const Schedule& schedule = entry_.schedule();
  return schedule.is_finished() || (session_.is_online() && !schedule.games().empty());
}

bool WaitingRoom::wait_on_screen(Instant not_before) {
  const auto is_waiting = [&] {
    return !may_go_on() || (now() < not_before && !entry_.schedule().is_finished());
  };
  if (!is_waiting()) return true;
  Screen screen(console_, [this](WindowSize size) { return draw(size); });
  bool has_waited_enough = false;
  const auto meanwhile = [&] {
    keep_up(STDIN_FILENO, Screen::next_look());
    has_waited_enough = !is_waiting();
    return !has_waited_enough;
  };
  LineEditor editor(console_, &screen, meanwhile, [](std::string_view typed) {
    return completions(typed, {}, {"quit", "say "});
  });
  while (is_waiting()) {
    const auto line =
        editor.read_line([&] { return session_.is_online() ? "waiting> " : "offline> "; });
    if (!line) return has_waited_enough;
    const Order order = parse_order(*line);
    if (order.text.empty()) {
      if (!console_.notes().turn_page()) not_before = now();
      continue;
    }
    const Outcome outcome = obey(order);
    if (!outcome) console_.warn(outcome.error());
    if (outcome == Then::leave) return false;
  }
  return true;
}

void WaitingRoom::wait_scrolling(const std::optional<std::string>& last_of_round) {
  const Schedule& schedule = entry_.schedule();
  if (last_of_round) {
    const Instant deadline = now() + time_to_be_scored;
    while (!schedule.is_scored(*last_of_round) && now() < deadline) keep_up(-1, deadline);
    if (schedule.is_finished()) return;
    console_.show({Line{}});
    console_.show(draw_standings(schedule.tournament(), schedule.me(), console_.display()));
  }
  for (std::string said; !may_go_on(); keep_up(-1, never)) {
    const std::string prospects = narrate_prospects(schedule);
    if (std::exchange(said, prospects) != prospects) console_.say(prospects);
  }
}

void WaitingRoom::keep_up(int input_fd, Instant deadline) {
  const auto message = session_.next(input_fd, deadline);
  if (const auto* error = message ? std::get_if<protocol::Error>(&message->event) : nullptr)
    console_.warn(error->message);
  for (protocol::TournamentChat& chat : entry_.take_chat()) {
    chat_.hear({.line = chat.line, .from = std::move(chat.from), .text = std::move(chat.text)},
               session_.welcome().player, console_);
  }
}

Outcome WaitingRoom::obey(const Order& order) {
  if (order.word == "quit" || order.word == "exit") return Then::leave;
  if (order.word != "say") return tl::make_unexpected("Between games you can say TEXT, or quit.");
  auto text = text::clean_chat(order.rest + (order.insisted ? "!" : "")).map_error(words::english);
  if (!text) return tl::make_unexpected(std::move(text.error()));
  session_.send(protocol::SayInTournament{entry_.id(), std::move(*text), random_key()});
  return Then::carry_on;
}

Block WaitingRoom::draw(WindowSize size) const {
  const Schedule& schedule = entry_.schedule();
  const Display display = console_.display();
  Block status = wrapped(narrate_prospects(schedule), display.width, strong);
  const char* advice = schedule.games().empty()
                           ? "Your games open by themselves. Type say TEXT to chat, or quit."
                           : "It opens in a moment, or press Enter.";
  append(status, wrapped(advice, display.width, quiet));

  Block picture = draw_heading(schedule.tournament(), display);
  picture.emplace_back();
  const int room = size.rows - height_of(picture) - height_of(status) - 1 - least_rows_for_chat;
  append(picture, draw_own_standings(schedule.tournament(), schedule.me(), display, room));
  picture.emplace_back();
  append(picture, status);
  append(picture, console_.notes().draw({}, display, std::max(size.rows - height_of(picture), 0)));
  return picture;
}

}  // namespace taflhall::cli
