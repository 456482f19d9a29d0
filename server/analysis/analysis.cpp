#include "server/analysis/analysis.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "server/analysis/analysis_views.hpp"
#include "server/analysis/prospects.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/card_views.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

core::Game play_out(const protocol::Analyse& request) {
  const core::SharedRules rules = require(find_variant(request.variant));
  core::Game game(rules, require(choose_start(request.setup, *rules)));
  for (const std::string& text : request.moves.value_or(std::vector<std::string>())) {
    const auto refusal = [&](const words::Phrase& why) {
      return Refusal(ErrorCode::illegal_move,
                     {"error.illegal_move_in_line",
                      {{"number", game.ply() + 1}, {"move", text::shortened(text)}, {"why", why}}});
    };
    game.overlook_repetition();
    const auto move = core::parse_move(text);
    if (game.outcome()) throw refusal({"error.line_is_over"});
    if (!move) throw refusal({"error.move_notation"});
    if (const auto objection = rules->object_to(game.position(), *move))
      throw refusal(core::explain(*objection, game.profile()));
    game.play(*move);
  }
  return game;
}

/// The boards that the game passed through in its `recent_plies`, and last the one that it ends on.
std::vector<core::Board> last_boards(const core::Game& game, int recent_plies) {
  core::Position position = game.start();
  std::vector<core::Board> boards;
  for (int ply = 0; ply < game.ply(); ++ply) {
    if (ply + recent_plies >= game.ply()) boards.push_back(position.board);
    game.rules().play(position, game.history()[ply].move);
  }
  boards.push_back(position.board);
  return boards;
}

/// Whether a game with those last boards ends within one move of `live`, or passed through it.
bool is_near(const std::vector<core::Board>& boards, const core::Board& live) {
  int differences = 0;
  for (int rank = 0; rank < live.size(); ++rank) {
    for (const core::Side side : core::both_sides)
      differences +=
          core::count_bits(live.pieces(side).rank(rank) ^ boards.back().pieces(side).rank(rank));
  }
  return differences <= 2 || std::ranges::find(boards, live) != boards.end();
}

protocol::Error too_busy_to_analyse() {
  return protocol::error(ErrorCode::unavailable, {"error.busy_with_analysis"});
}

}  // namespace

GameAnalysis::GameAnalysis(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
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
  co_await refuse_if_playing(actor, game, Help::last_position);
  view.search = ++last_search_;
  if (!evaluate(*actor.session, game, *view.search)) throw Refusal(too_busy_to_analyse());
  co_return view;
}

Task<protocol::Ok> GameAnalysis::review(const Actor& actor, const protocol::GetReview& request) {
  const GameState state = co_await rooms_.copy_of(request.game, actor);
  if (!state.outcome) throw Refusal(ErrorCode::in_progress, {"error.review_before_end"});
  review_quota_.spend(actor.address);
  const core::Game& game = *state.game;
  co_await refuse_if_playing(actor, game, Help::every_position);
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

Task<> GameAnalysis::refuse_if_playing(const Actor& actor, const core::Game& game, Help help) {
  const int recent_plies = help == Help::every_position ? game.ply() : 8;
  const auto own = co_await services_.store.games.unfinished_games_of(actor.player.id,
                                                                      Rooms::max_listed_by_player);
  if (own.empty()) co_return;
  const auto replay = [&] { return last_boards(game, recent_plies); };
  const auto boards = co_await services_.work.run_if_long(game.ply(), actor.address, replay);
  if (own.size() > HeavyWork::light_games) co_await services_.work.pace(actor.address);
  const command::Read asker{actor.player.id, actor.address};
  const Rooms::Cards cards = co_await rooms_.add_boards(card_views(own), asker);
  for (const protocol::GameCard& card : cards) {
    if (card.status != protocol::Status::playing || !card.board) continue;
    // Every game passes through the start, so a rematch would forbid every review.
    if (help == Help::every_position && card.board->ply == 0) continue;
    const auto live =
        core::parse_board(card.board->position, game.profile().family, game.profile().size());
    if (live && is_near(boards, *live))
      throw Refusal(ErrorCode::in_progress, {"error.analysis_of_own_game"});
  }
}

/// False if the pool is full.
bool GameAnalysis::evaluate(Session& session, const core::Game& game, std::int64_t search) {
  const auto cancel = evaluations_.begin(session);
  const auto work = [this, listener = &session, game, cancel, search](auto& searcher,
                                                                      const auto& should_stop) {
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
    report(
        searcher.search(game, {.positions = positions_an_evaluation}, {0, should_stop, on_depth}),
        true);
  };
  return pool_.submit(evaluation_time, cancel, work);
}

/// A little at a time, to show progress and to let evaluations through.
bool GameAnalysis::review_further(Session* session, const std::string& id,
                                  const std::shared_ptr<core::search::Review>& review,
                                  const SearchPool::Cancel& cancel) {
  using namespace std::chrono_literals;
  return pool_.submit(
      5s, cancel, [this, session, id, review, cancel](auto& searcher, const auto& /*should_stop*/) {
        const auto end = SearchPool::Clock::now() + 250ms;
        while (!review->is_done() && SearchPool::Clock::now() < end) review->assess_next(searcher);
        services_.post([this, session, id, review, cancel,
                        frame = protocol::to_json(review_view(id, *review))] {
          if (*cancel) return;
          session->send(frame);
          if (!review->is_done() && !review_further(session, id, review, cancel))
            session->send(protocol::to_json(too_busy_to_analyse()));
        });
      });
}

}  // namespace taflhall::server
