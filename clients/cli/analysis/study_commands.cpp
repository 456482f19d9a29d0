#include "clients/cli/analysis/study_commands.hpp"

#include <array>
#include <charconv>

#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/looking.hpp"
#include "clients/cli/play/moves.hpp"
#include "clients/cli/view/help_view.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

struct Desk {
  Study& study;
  Console& console;
  const Order& order;

  Outcome answer(Page page) const {
    console.answer(std::move(page));
    return Then::carry_on;
  }
};

struct StudyCommand {
  std::string_view name;
  std::string_view argument;
  std::string_view help;  // in a script's help, which never changes; empty to keep it out
  Outcome (*run)(const Desk&);
};

tl::expected<std::uint32_t, std::string> number_in(const Order& order) {
  const char* end = order.rest.data() + order.rest.size();
  std::uint32_t number = 0;
  const auto read = std::from_chars(order.rest.data(), end, number);
  if (read.ec == std::errc() && read.ptr == end) return number;
  return tl::make_unexpected(fmt::format("Give a number, as in: {} 3", order.word));
}

Outcome step_forward(const Desk& desk) {
  const auto count = desk.order.rest.empty() ? 1U : number_in(desk.order);
  if (!count) return tl::make_unexpected(count.error());
  if (desk.study.ply() == desk.study.length()) return tl::make_unexpected("The line ends here.");
  return desk.study.go_to(desk.study.ply() + *count);
}

Outcome step_back(const Desk& desk) {
  const auto count = desk.order.rest.empty() ? 1U : number_in(desk.order);
  if (!count) return tl::make_unexpected(count.error());
  if (desk.study.ply() == 0) return tl::make_unexpected("This is the start.");
  return desk.study.go_to(desk.study.ply() - std::min<std::size_t>(*count, desk.study.ply()));
}

Outcome go_to_move(const Desk& desk) {
  const auto ply = number_in(desk.order);
  if (!ply) return tl::make_unexpected(ply.error());
  if (*ply <= desk.study.length()) return desk.study.go_to(*ply);
  const auto length = static_cast<std::int64_t>(desk.study.length());
  return tl::make_unexpected(fmt::format("This line has {}.", counted(length, "move")));
}

Outcome list_study_moves(const Desk& desk) {
  const Game& board = desk.study.board();
  const auto square = square_in(desk.order);
  if (!square) return tl::make_unexpected(square.error());
  if (board.legal().empty()) return tl::make_unexpected("The game is over.");
  return look_at_moves(board, desk.study.outlook(), *square, desk.console);
}

Outcome show_study_board(const Desk& desk) {
  return look_at_board(desk.study.board(), desk.console);
}

Outcome flip_study_board(const Desk& desk) {
  desk.study.outlook().is_flipped = !desk.study.outlook().is_flipped;
  return show_study_board(desk);
}

Outcome show_study_history(const Desk& desk) {
  return desk.answer(history_page(desk.study.board()));
}

Outcome leave_study(const Desk& /*desk*/) { return Then::leave; }

Outcome show_study_help(const Desk& desk);

constexpr std::array study_commands{
    StudyCommand{"next", "[N]", "go forward; n or Enter does too", step_forward},
    StudyCommand{"back", "[N]", "go back; b does too", step_back},
    StudyCommand{"goto", "N", "go to the position after move N", go_to_move},
    StudyCommand{"start", "", "go to the start",
                 [](const Desk& desk) { return desk.study.go_to(0); }},
    StudyCommand{"end", "", "go to the end of this line",
                 [](const Desk& desk) { return desk.study.go_to(desk.study.length()); }},
    StudyCommand{"main", "", "leave a variation for the main line",
                 [](const Desk& desk) { return desk.study.return_to_main_line(); }},
    StudyCommand{"best", "", "play the first move of the best line",
                 [](const Desk& desk) { return desk.study.play_best(); }},
    StudyCommand{"eval", "", "turn the evaluation off, or on again",
                 [](const Desk& desk) { return desk.study.toggle_evaluation(); }},
    StudyCommand{"moves", "[SQUARE]", "show where a piece can go, or every move", list_study_moves},
    StudyCommand{"board", "", "draw the board again", show_study_board},
    StudyCommand{"history", "", "list the moves so far", show_study_history},
    StudyCommand{"quit", "", "leave", leave_study},
    StudyCommand{"help", "", "show this", show_study_help},
    StudyCommand{"flip", "", "", flip_study_board},
    StudyCommand{"rules", "", "", [](const Desk& desk) { return desk.study.show_rules(); }},
    StudyCommand{"undo", "", "", step_back},
    StudyCommand{"n", "[N]", "", step_forward},
    StudyCommand{"b", "[N]", "", step_back},
    StudyCommand{"exit", "", "", leave_study},
    StudyCommand{"?", "", "", show_study_help},
};

constexpr auto study_crib = std::to_array<CribEntry>({
    {"d1-d3", "move either side"},
    {"moves [SQUARE]", "where it can go"},
    {"next [N], Enter", "go forward"},
    {"back [N], undo", "go back"},
    {"start, end", "go to either end"},
    {"goto N", "go to move N"},
    {"best", "play the best move"},
    {"main", "leave a variation"},
    {"eval", "evaluation off, on"},
    {"flip", "turn the board"},
    {"rules, help", "how to play; this"},
    {"board, history", "show them again"},
    {"quit", "leave"},
});

Outcome show_study_help(const Desk& desk) {
  const Game& board = desk.study.board();
  if (desk.console.display().is_watched) return desk.answer(help_page(board.variant, study_crib));
  desk.console.answer(draw_help(board, study_commands, desk.console.display()));
  return Then::carry_on;
}

}  // namespace

Outcome obey(Study& study, Console& console, const Order& order) {
  const auto* found = std::ranges::find(study_commands, order.word, &StudyCommand::name);
  if (found != study_commands.end() && (order.rest.empty() || !found->argument.empty()))
    return found->run({study, console, order});
  return move_in(order).and_then([&](const std::string& move) { return study.play(move); });
}

std::vector<std::string> study_command_words() { return command_words(study_commands, study_crib); }

}  // namespace taflhall::cli
