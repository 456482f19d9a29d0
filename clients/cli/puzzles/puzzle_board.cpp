#include "clients/cli/puzzles/puzzle_board.hpp"

#include <algorithm>
#include <array>

#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/looking.hpp"
#include "clients/cli/play/moves.hpp"
#include "clients/cli/puzzles/puzzle_text.hpp"
#include "clients/cli/term/fitting.hpp"
#include "clients/cli/view/game_view.hpp"
#include "clients/cli/view/help_view.hpp"

namespace taflhall::cli {
namespace {

constexpr const char* over_message = "This puzzle is over. Type next for another, or retry.";

constexpr auto puzzle_crib = std::to_array<CribEntry>({
    {"d1-d3", "try a move"},
    {"moves [SQUARE]", "where it can go"},
    {"retry", "try again"},
    {"solution", "give up and see it"},
    {"next", "another puzzle"},
    {"flip", "turn the board"},
    {"rules, help", "how to play; this"},
    {"board", "show it again"},
    {"quit", "leave"},
});

Outcome leave_puzzles(PuzzleBoard& /*board*/, const Order& /*order*/) { return Then::leave; }

}  // namespace

std::span<const PuzzleBoard::Command> PuzzleBoard::command_table() {
  using Board = PuzzleBoard;
  constexpr auto help = [](Board& board, const Order& /*order*/) { return board.show_help(); };
  static constexpr auto table = std::to_array<Command>({
      {"moves", "[SQUARE]", "show where a piece can go, or every move",
       [](Board& board, const Order& order) { return board.list_moves(order); }},
      {"retry", "", "take a wrong move back, or begin again",
       [](Board& board, const Order& /*order*/) { return board.retry(); }},
      {"solution", "", "give up, and see the solution",
       [](Board& board, const Order& /*order*/) { return board.give_up(); }},
      {"next", "", "go on to another puzzle",
       [](Board& board, const Order& /*order*/) { return board.go_to_next(); }},
      {"flip", "", "turn the board round",
       [](Board& board, const Order& /*order*/) { return board.flip(); }},
      {"board", "", "draw the board again",
       [](Board& board, const Order& /*order*/) {
         return look_at_board(board.board_, board.console_);
       }},
      {"rules", "", "read the rules",
       [](Board& board, const Order& /*order*/) { return board.show_rules(); }},
      {"quit", "", "leave", leave_puzzles},
      {"help", "", "show this", help},
      {"exit", "", "", leave_puzzles},
      {"?", "", "", help},
  });
  return table;
}

PuzzleBoard::PuzzleBoard(Session& session, Console& console, protocol::PuzzleState first,
                         std::optional<std::string> theme)
    : session_(session),
      console_(console),
      theme_(std::move(theme)),
      puzzle_(std::move(first)),
      board_(board_of(puzzle_)) {}

void PuzzleBoard::begin() {
  const bool is_flipped = board_.outlook.is_flipped;
  board_ = board_of(puzzle_);
  board_.outlook.is_flipped = is_flipped;
  if (console_.has_screen()) return;
  console_.show({Line{}});
  console_.show(draw_game(board_, console_.display()));
  console_.show(folded(description(), console_.prose_width()));
  console_.show(folded(narrate_progress(puzzle_), console_.prose_width()));
}

Scene PuzzleBoard::scene() const {
  return {board_, narrate_progress(puzzle_),
          [this](const Display& /*display*/) { return description(); }};
}

Block PuzzleBoard::description() const {
  return describe_puzzle(puzzle_,
                         puzzle_.game ? session_.settings().server.link_to(*puzzle_.game) : "");
}

std::string PuzzleBoard::link() const {
  return session_.settings().server.url_of("/puzzle/" + puzzle_.puzzle);
}

std::string PuzzleBoard::advice() const {
  return "Type a move, solution, next or help. Tab completes.";
}

std::string PuzzleBoard::prompt() const { return session_.is_online() ? "puzzle> " : "offline> "; }

std::vector<std::string> PuzzleBoard::commands() const {
  return command_words(command_table(), puzzle_crib);
}

Outcome PuzzleBoard::obey(const Order& order) {
  if (order.text.empty()) {
    if (is_over(puzzle_)) return go_to_next();
    return puzzle_.refutation ? retry() : Then::carry_on;
  }
  const auto table = command_table();
  const auto found = std::ranges::find(table, order.word, &Command::name);
  if (found != table.end() && (order.rest.empty() || !found->argument.empty()))
    return found->run(*this, order);
  return play(order);
}

Outcome PuzzleBoard::play(const Order& order) {
  const auto move = move_in(order);
  if (!move) return tl::make_unexpected(move.error());
  if (is_over(puzzle_)) return tl::make_unexpected(over_message);
  protocol::PuzzleMove request{puzzle_.puzzle};
  for (const auto& played : puzzle_.history) request.moves.push_back(played.move);
  request.moves.push_back(*move);
  return ask(std::move(request));
}

Outcome PuzzleBoard::retry() {
  if (!puzzle_.refutation) return ask(protocol::GetPuzzle{puzzle_.puzzle});
  take_back_wrong_move();
  return Then::carry_on;
}

void PuzzleBoard::take_back_wrong_move() {
  puzzle_.refutation.reset();
  begin();
}

Outcome PuzzleBoard::give_up() { return ask(protocol::GiveUpPuzzle{puzzle_.puzzle}); }

Outcome PuzzleBoard::go_to_next() {
  return ask(protocol::NextPuzzle{puzzle_.description.id, theme_, puzzle_.puzzle});
}

Outcome PuzzleBoard::list_moves(const Order& order) {
  const auto square = square_in(order);
  if (!square) return tl::make_unexpected(square.error());
  if (is_over(puzzle_)) return tl::make_unexpected(over_message);
  if (puzzle_.refutation) take_back_wrong_move();
  return look_at_moves(board_, board_.outlook, *square, console_);
}

Outcome PuzzleBoard::flip() {
  board_.outlook.is_flipped = !board_.outlook.is_flipped;
  return look_at_board(board_, console_);
}

Outcome PuzzleBoard::show_rules() {
  if (is_cut_off(session_, console_)) return tl::make_unexpected(cut_off_message);
  return answer(rules_page(session_.ask<protocol::Rules>(protocol::GetRules{board_.variant.id})));
}

Outcome PuzzleBoard::show_help() {
  if (console_.display().is_watched) return answer(help_page(board_.variant, puzzle_crib));
  console_.answer(draw_help(board_, command_table(), console_.display()));
  return Then::carry_on;
}

Outcome PuzzleBoard::answer(Page page) {
  console_.answer(std::move(page));
  return Then::carry_on;
}

Outcome PuzzleBoard::ask(protocol::Request request) {
  if (is_cut_off(session_, console_)) return tl::make_unexpected(cut_off_message);
  protocol::Event reply = session_.reply_to(session_.send(std::move(request)));
  if (const auto* error = std::get_if<protocol::Error>(&reply))
    return tl::make_unexpected(error->message);
  auto puzzle = reply_as<protocol::PuzzleState>(std::move(reply));
  if (puzzle.puzzle == puzzle_.puzzle) puzzle.date = puzzle_.date;
  puzzle_ = std::move(puzzle);
  begin();
  return Then::carry_on;
}

}  // namespace taflhall::cli
