#include <fmt/format.h>

#include "clients/cli/analysis/study.hpp"
#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/evaluation_view.hpp"
#include "clients/cli/view/game_view.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {

std::string Study::link() const {
  return has_game() ? session_.settings().server.link_to(subject_.state.game) : "";
}

Scene Study::scene() const {
  Line status{{narrate_position(), strong}};
  if (const std::string sequel = narrate_sequel(); !sequel.empty())
    status.push_back({" " + sequel, quiet});
  const auto heading = [this](const Display& display) {
    if (!evaluates_) return wrapped(evaluation_off_message, display.width, quiet);
    if (evaluation_) return draw_evaluation(board_.variant, *evaluation_, display);
    // As tall as an evaluation, so that the prompt stays where it is.
    return is_thinking() ? Block{Line{{"Thinking...", quiet}}, Line{}, Line{}, Line{}} : Block();
  };
  return {board_, {status}, heading};
}

void Study::draw() {
  if (console_.has_screen()) return;
  const auto& last = board_.state.last;
  console_.show({Line{}});
  console_.show(draw_game(board_, console_.display()));
  if (last) console_.say(narrate_move(capitalised(last->side), *last));
  console_.say(narrate_position(), strong);
  console_.say(narrate_sequel(), quiet);
}

std::string Study::narrate_position() const {
  const protocol::State& state = board_.state;
  if (state.runner) return fmt::format("{} {}", narrate_place(), narrate_status(board_));
  const std::string status = state.verdict.value_or(
      capitalised(state.turn) + (board_.in_hand(state.turn) > 0 ? " to place." : " to move."));
  return fmt::format("{} {}", narrate_place(), status);
}

std::string Study::narrate_place() const {
  if (ply() == 0) return "The start.";
  if (ply() <= shared_moves()) return fmt::format("Move {} of {}.", ply(), main_line_.size());
  return fmt::format("Move {}, in a variation from move {}.", ply(), shared_moves() + 1);
}

std::string Study::narrate_sequel() const {
  if (!has_game() || ply() > shared_moves()) return {};
  if (ply() < main_line_.size()) return fmt::format("The game went on {}.", main_line_[ply()]);
  return board_.state.verdict ? "" : "The game ended here. " + subject_.state.verdict.value_or("");
}

}  // namespace taflhall::cli
