#include "server/analysis/analysis_views.hpp"

#include "core/notation/notation.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/state_views.hpp"

namespace taflhall::server {
namespace {

double to_thousandths(double share) { return std::round(share * 1000) / 1000; }

protocol::Assessment assessment_view(const core::search::Standing& standing) {
  return {standing.score, to_thousandths(core::search::chances_of(standing.score)),
          core::search::plies_to_end(standing.score), standing.moves_to_win};
}

protocol::Alternative line_view(const core::Game& game, std::span<const core::Move> line,
                                int score) {
  protocol::Alternative view{assessment_view(core::search::standing_of(game, line, score))};
  core::Game ahead = game;
  for (const core::Move move : line) {
    if (!ahead.outcome()) view.line.push_back(move_view(ahead.play(move), game.profile()));
  }
  return view;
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
  auto [assessment, line] = line_view(game, finding.line, finding.score);
  protocol::Evaluation view{
      .assessment = assessment, .depth = finding.depth, .line = std::move(line)};
  view.alternatives.emplace();
  for (const core::search::Alternative& other : finding.alternatives)
    view.alternatives->push_back(line_view(game, other.line, other.score));
  return view;
}

protocol::Review review_view(const std::string& id, const core::search::Review& review) {
  const core::Game& game = review.game();
  protocol::Review view{.game = id, .positions = game.ply() + 1, .done = review.is_done()};
  for (const auto& standing : review.standings())
    view.assessments.push_back(assessment_view(standing));
  for (const auto& point : review.turning_points()) {
    const core::Ply& played = game.history()[point.ply];
    view.turning_points.push_back({point.ply, side_name(played.side, game.profile()),
                                   core::to_text(played.move), core::to_text(point.better),
                                   point.cost >= core::search::Review::blunder
                                       ? protocol::Lapse::blunder
                                       : protocol::Lapse::mistake});
  }
  if (!review.is_done()) return view;
  view.accuracy.emplace();
  for (const core::Side side : core::both_sides) {
    if (const auto accuracy = review.accuracy(side))
      view.accuracy->emplace(side_name(side, game.profile()), to_thousandths(*accuracy));
  }
  return view;
}

protocol::Error too_busy_to_analyse() {
  return protocol::error(ErrorCode::unavailable, {"error.busy_with_analysis"});
}

}  // namespace taflhall::server
