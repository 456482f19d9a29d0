#include "server/analysis/analysis_views.hpp"

#include "core/notation/notation.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/state_views.hpp"

namespace taflhall::server {
namespace {

protocol::Assessment assessment_view(int score_for_side_one) {
  const double chances = core::search::chances_of(score_for_side_one);
  return {score_for_side_one, std::round(chances * 1000) / 1000,
          core::search::plies_to_end(score_for_side_one)};
}

}  // namespace

protocol::Analysis analysis_view(const core::Game& game) {
  const GameState room{.game = game, .outcome = game.outcome()};
  protocol::State state = state_view(room, {});
  add_history(state, room);
  add_legal_moves(state, room);
  protocol::Analysis view{*state.start, std::move(*state.history), state.position, state.turn,
                          state.hand,   std::move(*state.legal),   state.fatal,    state.result,
                          state.verdict};
  view.verdict_key = state.verdict_key;
  view.verdict_args = state.verdict_args;
  view.runner = state.runner;
  return view;
}

protocol::Evaluation evaluation_view(const core::Game& game, const core::search::Finding& finding) {
  const bool is_side_one = game.position().turn == core::Side::one;
  protocol::Evaluation view{
      .assessment = assessment_view(is_side_one ? finding.score : -finding.score),
      .depth = finding.depth};
  core::Game ahead = game;
  for (const core::Move move : finding.line) {
    if (!ahead.outcome()) view.line.push_back(move_view(ahead.play(move), game.profile()));
  }
  return view;
}

protocol::Review review_view(const std::string& id, const core::search::Review& review) {
  const core::Game& game = review.game();
  protocol::Review view{.game = id, .positions = game.ply() + 1, .done = review.is_done()};
  for (const int score : review.scores()) view.assessments.push_back(assessment_view(score));
  for (const auto& point : review.turning_points()) {
    const core::Ply& played = game.history()[point.ply];
    view.turning_points.push_back({point.ply, side_name(played.side, game.profile()),
                                   core::to_text(played.move), core::to_text(point.better),
                                   point.cost >= core::search::Review::blunder
                                       ? protocol::Lapse::blunder
                                       : protocol::Lapse::mistake});
  }
  return view;
}

}  // namespace taflhall::server
