#include "clients/cli/puzzles/puzzle_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

using protocol::PuzzleGoal;
using protocol::PuzzleProgress;
using protocol::PuzzleState;

std::string task_of(const PuzzleState& puzzle) {
  const std::string moves = counted(puzzle.length, "move");
  if (puzzle.goal == PuzzleGoal::win) return fmt::format("win in {}", moves);
  if (puzzle.goal == PuzzleGoal::gain) return fmt::format("win material in {}", moves);
  return puzzle.length == 1 ? "save the game" : fmt::format("save the game in {}", moves);
}

std::string line_text(std::span<const protocol::PlayedMove> line) {
  std::vector<std::string> moves;
  for (const auto& played : line) moves.push_back(move_with_captures(played));
  return fmt::to_string(fmt::join(moves, ", "));
}

std::string consequence_of(const protocol::Refutation& refutation) {
  if (refutation.ending) return " " + refutation.ending->verdict;
  if (refutation.kind == "loses") return " The game is lost.";
  if (refutation.kind == "lets_off") return " There is no win in time.";
  return refutation.kind == "gains_nothing" ? " Nothing is won." : "";
}

Line narrate_refutation(const protocol::Refutation& refutation) {
  if (refutation.line.empty()) return {{"That is wrong.", strong}};
  const auto sequel = std::span(refutation.line).subspan(1);
  const std::string answer = sequel.empty() ? "" : fmt::format(" Then {}.", line_text(sequel));
  return {{fmt::format("{} is wrong.", refutation.line.front().move), strong},
          {answer + consequence_of(refutation)}};
}

Line narrate_outcome(const PuzzleState& puzzle) {
  const std::string verdict = puzzle.ending ? " " + puzzle.ending->verdict : "";
  if (puzzle.progress == PuzzleProgress::solved) return {{"Solved.", strong}, {verdict}};
  return {{fmt::format("The solution: {}.", line_text(puzzle.history)), strong}, {verdict}};
}

}  // namespace

std::string rating_text(const protocol::PuzzleRating& rating) {
  return fmt::format("{}{}", rating.rating, rating.provisional ? "?" : "");
}

Block narrate_progress(const PuzzleState& puzzle) {
  if (puzzle.refutation) {
    return {narrate_refutation(*puzzle.refutation),
            Line{{"Type retry or press Enter to try again, or type solution.", quiet}}};
  }
  if (is_over(puzzle))
    return {narrate_outcome(puzzle), Line{{"Type next or press Enter for another.", quiet}}};
  if (puzzle.history.empty())
    return {Line{
        {fmt::format("{} to play and {}.", capitalised(puzzle.side), task_of(puzzle)), strong}}};
  const protocol::PlayedMove& answer = puzzle.history.back();
  const auto number = puzzle.history.size() / 2 + 1;
  return {Line{{"Right. ", strong},
               {narrate_move(capitalised(answer.side), answer)},
               {fmt::format(" Find move {} of {}.", number, puzzle.length), strong}}};
}

Block describe_puzzle(const PuzzleState& puzzle, const std::string& game_link) {
  const std::string name =
      puzzle.date ? "The puzzle of " + *puzzle.date : "Puzzle " + puzzle.puzzle;
  std::string change;
  if (puzzle.first_try)
    change = fmt::format(" ({:+} for your first try)", puzzle.first_try->change);
  Block lines{Line{{fmt::format("{} (rated {}). You: {}{}", name, rating_text(puzzle.rating),
                                rating_text(puzzle.solver), change)}}};
  if (!is_over(puzzle)) return lines;
  lines.push_back({{fmt::format("Themes: {}", fmt::join(puzzle.themes, ", ")), quiet}});
  if (!game_link.empty()) lines.push_back({{"From the game " + game_link, quiet}});
  return lines;
}

Game board_of(const PuzzleState& puzzle) {
  Game game{.variant = puzzle.description, .side = puzzle.side, .history = puzzle.history};
  protocol::State& state = game.state;
  for (const std::string& side : game.variant.sides)
    state.players[side] = protocol::Player{.name = capitalised(side)};
  const auto& refutation = puzzle.refutation;
  state.status = refutation || is_over(puzzle) ? protocol::Status::over : protocol::Status::playing;
  state.turn = puzzle.turn;
  state.position = refutation ? refutation->position : puzzle.position;
  state.hand = refutation ? refutation->hand : puzzle.hand;
  if (refutation) {
    game.history.insert(game.history.end(), refutation->line.begin(), refutation->line.end());
  } else {
    state.legal = puzzle.legal;
    state.fatal = puzzle.fatal;
  }
  if (!game.history.empty()) state.last = game.history.back();
  return game;
}

bool is_over(const PuzzleState& puzzle) {
  return puzzle.progress == PuzzleProgress::solved || puzzle.progress == PuzzleProgress::shown;
}

}  // namespace taflhall::cli
