#include "server/analysis/analysis.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "server/analysis/analysis_views.hpp"
#include "server/analysis/fair_play.hpp"
#include "server/analysis/prospects.hpp"
#include "server/game/line.hpp"
#include "server/game/setup.hpp"

namespace taflhall::server {
namespace {

core::Game play_out(const protocol::Analyse& request) {
  const core::SharedRules rules = require(find_variant(request.variant));
  const core::Game start(rules, require(choose_start(request.setup, *rules)));
  return require(play_line(start, request.moves.value_or(std::vector<std::string>())));
}

}  // namespace

GameAnalysis::GameAnalysis(Services& services, Rooms& rooms, SearchMemory& memory)
    : services_(services), rooms_(rooms), pool_(memory, 1) {
  services.operations.add(this, &GameAnalysis::analyse);
  services.operations.add(this, &GameAnalysis::review);
  services.operations.add(this, &GameAnalysis::preview);
}

Task<protocol::Analysis> GameAnalysis::analyse(const Actor& actor,
                                               const protocol::Analyse& request) {
  protocol::Analysis view;
  const auto play_and_show = [&] {
    core::Game played = play_out(request);
    view = analysis_view(played);
    return played;
  };
  const std::size_t moves = request.moves ? request.moves->size() : 0;
  const core::Game game = co_await services_.work.run_if_long(moves, actor.address, play_and_show);
  if (moves > HeavyWork::light_moves) co_await services_.work.pace(actor.address);
  if (!actor.session) co_return view;
  actor.session->unsubscribe(evaluations_);
  if (game.outcome() || !request.evaluate.value_or(true)) co_return view;

  evaluation_quota_.spend(actor.address);
  co_await refuse_if_playing(services_, rooms_, actor, game, Help::last_position);
  view.search = ++last_search_;
  if (!evaluate(*actor.session, game, *view.search)) throw Refusal(too_busy_to_analyse());
  co_return view;
}

Task<protocol::Ok> GameAnalysis::review(const Actor& actor, const protocol::GetReview& request) {
  const GameState state = co_await rooms_.copy_of(request.game, actor);
  if (!state.outcome) throw Refusal(ErrorCode::in_progress, {"error.review_before_end"});
  review_quota_.spend(actor.address);
  const core::Game& game = *state.game;
  co_await refuse_if_playing(services_, rooms_, actor, game, Help::every_position);
  if (!actor.session) co_return {};

  const auto review = std::make_shared<core::search::Review>(game, positions_a_review);
  if (!review_further(actor.session.get(), request.game, review, reviews_.begin(*actor.session)))
    throw Refusal(too_busy_to_analyse());
  co_return {};
}

Task<protocol::Prospects> GameAnalysis::preview(const Actor& /*actor*/,
                                                const protocol::Preview& request) {
  co_return prospects_of(request);
}

/// False if the pool is full.
bool GameAnalysis::evaluate(Session& session, const core::Game& game, std::int64_t search) {
  const auto cancel = evaluations_.begin(session);
  const auto work = [this, listener = &session, game, cancel, search](SearchPool::Worker& worker) {
    const auto report = [&](const core::search::Finding& finding, bool is_done) {
      protocol::Evaluation event = evaluation_view(game, finding);
      event.search = search;
      event.done = is_done;
      services_.post([listener, cancel, frame = protocol::to_json(event)] {
        if (!*cancel) listener->send(frame);
      });
    };
    const auto on_depth = [&](const core::search::Finding& finding) {
      constexpr std::uint64_t worth_showing = 20'000;
      if (finding.positions >= worth_showing) report(finding, false);
      return true;
    };
    const core::search::Skill skill{.positions = positions_an_evaluation, .lines = lines_shown};
    const auto should_stop = [&] { return worker.should_stop(); };
    report(worker.searcher().search(game, skill, {0, should_stop, on_depth}), true);
  };
  return pool_.submit(evaluation_time, cancel, work);
}

/// A little at a time, to show progress and to let evaluations through.
bool GameAnalysis::review_further(Session* session, const std::string& id,
                                  const std::shared_ptr<core::search::Review>& review,
                                  const SearchPool::Cancel& cancel) {
  using namespace std::chrono_literals;
  return pool_.submit(5s, cancel, [this, session, id, review, cancel](SearchPool::Worker& worker) {
    const auto end = SearchPool::Clock::now() + 250ms;
    while (!review->is_done() && SearchPool::Clock::now() < end)
      review->assess_next(worker.searcher());
    services_.post(
        [this, session, id, review, cancel, frame = protocol::to_json(review_view(id, *review))] {
          if (*cancel) return;
          session->send(frame);
          if (!review->is_done() && !review_further(session, id, review, cancel))
            session->send(protocol::to_json(too_busy_to_analyse()));
        });
  });
}

}  // namespace taflhall::server
