#include "server/hall/analysis_desk.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "server/hall/analysis_views.hpp"
#include "server/hall/log_json.hpp"
#include "server/hall/plan_game.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/variant_views.hpp"
#include "text/text.hpp"

namespace taflhall::hall {
namespace {

Refusable<core::Game> play_out(const protocol::Analyse& request) {
  const auto rules = find_variant(request.variant);
  if (!rules) return tl::make_unexpected(rules.error());
  const auto start = choose_start(request.setup, **rules);
  if (!start) return tl::make_unexpected(start.error());

  core::Game game(*rules, *start);
  for (const std::string& text : request.moves.value_or(std::vector<std::string>())) {
    const auto refuse = [&](std::string_view why) {
      return refusal(ErrorCode::illegal_move,
                     fmt::format("Move {}, {}: {}", game.ply() + 1, text::excerpt(text), why));
    };
    game.overlook_repetition();
    const auto move = core::parse_move(text);
    if (game.outcome()) return refuse("The game is over.");
    if (!move) return refuse("Moves are written d1-d3.");
    if (const auto objection = (*rules)->object_to(game.position(), *move))
      return refuse(words::english(core::explain(*objection, game.profile())));
    game.play(*move);
  }
  return game;
}

/// Whether the game ends within one move of `live`, or has only just passed through it.
bool is_near(const core::Game& game, const core::Board& live) {
  constexpr int recent_plies = 8;
  core::Position position = game.start();
  for (int ply = 0; ply < game.ply(); ++ply) {
    if (ply + recent_plies >= game.ply() && position.board == live) return true;
    game.rules().play(position, game.history()[ply].move);
  }
  int differences = 0;
  for (int rank = 0; rank < live.size(); ++rank) {
    for (const core::Side side : core::both_sides)
      differences +=
          core::count_bits(live.pieces(side).rank(rank) ^ position.board.pieces(side).rank(rank));
  }
  return differences <= 2;
}

template <class Searches>
void call_off(Searches& searches, const Session& session) {
  if (const auto search = searches.extract(&session)) *search.mapped() = true;
}

/// What it returns is set by the time that the session is gone.
template <class Searches>
SearchPool::Cancel begin_search(Searches& searches, const Session& session) {
  call_off(searches, session);
  auto cancel = std::make_shared<std::atomic<bool>>(!session.is_open());
  if (session.is_open()) searches.emplace(&session, cancel);
  return cancel;
}

protocol::Error too_busy_to_analyse() {
  return {ErrorCode::unavailable, "The server has too much to analyse. Try again in a moment."};
}

}  // namespace

void AnalysisDesk::handle(const Call& call, const protocol::Analyse& request) {
  const auto game = play_out(request);
  if (!game) return call.reply(game.error());
  call_off(evaluations_, *call.session);
  if (game->outcome() || !request.evaluate.value_or(true)) return call.reply(analysis_view(*game));
  check_fair(call, *game, evaluation_allowances_,
             [this, call, game = *game] { evaluate(call, game); });
}

void AnalysisDesk::handle(const Call& call, const protocol::GetReview& request) {
  rooms_.submit(
      request.game, command::Look{}, in_room(call, [this, call](Room& room) {
        const RoomState& state = room.state();
        if (!state.outcome)
          return call.refuse(ErrorCode::in_progress, "A game can be reviewed once it is over.");
        check_fair(
            call, *state.game, review_allowances_, [this, call, id = state.id, game = *state.game] {
              const auto review = std::make_shared<core::search::Review>(game, positions_a_review);
              review_further(call.session.get(), id, review, begin_search(reviews_, *call.session))
                  ? call.reply(protocol::Ok{})
                  : call.reply(too_busy_to_analyse());
            });
      }));
}

void AnalysisDesk::remove(const Session& session) {
  call_off(evaluations_, session);
  call_off(reviews_, session);
}

void AnalysisDesk::check_fair(const Call& call, const core::Game& game, Allowances& allowances,
                              std::function<void()> proceed) {
  if (services_.settings.has_quotas && !allowances.spend(call.session->address(), services_.now()))
    return call.refuse(ErrorCode::rate_limited,
                       "Too much analysis from your address. Wait a little.");
  const auto compare = [call, game, proceed = std::move(proceed)](const Rooms::Cards& cards) {
    const bool is_own = std::ranges::any_of(cards, [&](const protocol::GameCard& card) {
      if (card.status != protocol::Status::playing || !card.board) return false;
      const auto live =
          core::parse_board(card.board->position, game.profile().family, game.profile().size());
      return live && is_near(game, *live);
    });
    is_own ? call.refuse(ErrorCode::in_progress,
                         "You are playing this position. Analyse it once the game is over.")
           : proceed();
  };
  services_.store.games.unfinished_games_of(call.session->player()->id,
                                            quota::unfinished_games_by_player,
                                            when_stored(call, [this, compare](const auto& cards) {
                                              rooms_.add_boards(parse_cards(cards), compare);
                                            }));
}

void AnalysisDesk::evaluate(const Call& call, const core::Game& game) {
  protocol::Analysis view = analysis_view(game);
  view.search = ++last_search_;
  const auto cancel = begin_search(evaluations_, *call.session);
  const auto work = [this, session = call.session.get(), game, cancel, search = last_search_](
                        auto& searcher, const auto& should_stop) {
    const auto report = [&](const core::search::Finding& finding, bool is_done) {
      protocol::Evaluation event = evaluation_view(game, finding);
      event.search = search;
      event.done = is_done;
      services_.post([session, cancel, frame = protocol::to_json(event)] {
        if (!*cancel) session->send(frame);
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
  pool_.submit(evaluation_time, cancel, work) ? call.reply(std::move(view))
                                              : call.reply(too_busy_to_analyse());
}

/// A little at a time, to show progress and to let evaluations through.
bool AnalysisDesk::review_further(Session* session, const std::string& id,
                                  const std::shared_ptr<core::search::Review>& review,
                                  const SearchPool::Cancel& cancel) {
  using namespace std::chrono_literals;
  return pool_.submit(
      5s, cancel, [this, session, id, review, cancel](auto& searcher, const auto& /*should_stop*/) {
        const auto end = SearchPool::Clock::now() + 250ms;
        while (!review->is_done() && SearchPool::Clock::now() < end) review->assess_next(searcher);
        services_.post([this, session, id, review, cancel] {
          if (*cancel) return;
          session->send(protocol::to_json(review_view(id, *review)));
          if (!review->is_done() && !review_further(session, id, review, cancel))
            session->send(protocol::to_json(too_busy_to_analyse()));
        });
      });
}

}  // namespace taflhall::hall
