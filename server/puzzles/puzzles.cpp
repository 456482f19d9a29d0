#include "server/puzzles/puzzles.hpp"

#include <fmt/format.h>

#include "core/puzzles/shipped.hpp"
#include "server/game/setup.hpp"
#include "server/puzzles/choosing.hpp"
#include "server/puzzles/puzzle_views.hpp"
#include "server/puzzles/solvers.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

using protocol::PuzzleProgress;

core::SharedRules rules_asked_for(const std::optional<std::string>& variant) {
  return require(find_variant(variant ? *variant : core::puzzles::shipped_variants.front()));
}

words::Phrase none_in(const core::Rules& rules) {
  return {"error.no_puzzles_in_variant", {{"variant", rules.profile().name}}};
}

std::string date_of(std::chrono::year_month_day day) {
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

}  // namespace

Puzzles::Puzzles(Services& services) : services_(services) {
  services.operations.add(this, &Puzzles::list);
  services.operations.add(this, &Puzzles::get);
  services.operations.add(this, &Puzzles::next);
  services.operations.add(this, &Puzzles::daily);
  services.operations.add(this, &Puzzles::move);
  services.operations.add(this, &Puzzles::give_up);
  services.store.players.on_erase.listen(puzzle_scores::erase);
}

Task<protocol::PuzzleSets> Puzzles::list(const Actor& actor,
                                         const protocol::GetPuzzles& /*request*/) {
  quota_.spend(actor.address);
  protocol::PuzzleSets reply;
  reply.sets = co_await puzzle_sets_for(services_, actor.player.id);
  co_return reply;
}

Task<protocol::PuzzleState> Puzzles::get(const Actor& actor, const protocol::GetPuzzle& request) {
  const Opened opened = co_await open(actor, request.puzzle);
  co_return at_start(opened);
}

Task<protocol::PuzzleState> Puzzles::next(const Actor& actor, const protocol::NextPuzzle& request) {
  const core::SharedRules rules = rules_asked_for(request.variant);
  quota_.spend(actor.address);
  const PuzzleWanted wanted{actor.player.id, rules->profile().id, request.theme, request.after,
                            to_ms(services_.wall())};
  const Finder choose = [wanted](store::Sql& sql) { return choose_puzzle(sql, wanted); };
  words::Phrase if_none = none_in(*rules);
  if (request.theme) {
    if_none = words::Phrase{
        "error.no_puzzles_with_theme",
        {{"variant", rules->profile().name}, {"theme", text::shortened(*request.theme)}}};
  }
  const Opened opened = co_await open(actor, choose, if_none);
  co_return at_start(opened);
}

Task<protocol::PuzzleState> Puzzles::daily(const Actor& actor,
                                           const protocol::DailyPuzzle& request) {
  const core::SharedRules rules = rules_asked_for(request.variant);
  const auto today = std::chrono::floor<std::chrono::days>(services_.wall());
  const core::puzzles::Puzzle* puzzle = puzzle_stock::of_the_day(rules->profile().id, today);
  if (puzzle == nullptr) throw Refusal(ErrorCode::no_such_puzzle, none_in(*rules));
  const Opened opened = co_await open(actor, puzzle->id);
  protocol::PuzzleState view = at_start(opened);
  view.date = date_of(today);
  co_return view;
}

Task<protocol::PuzzleState> Puzzles::move(const Actor& actor, const protocol::PuzzleMove& request) {
  Opened opened = co_await open(actor, request.puzzle);
  const PuzzleAttempt attempt = require(judge_attempt(opened.item.puzzle, request.moves));
  if (attempt.progress != PuzzleProgress::right)
    opened.encounter = co_await settle(actor, opened, attempt.progress == PuzzleProgress::solved);
  protocol::PuzzleState view = puzzle_view(opened.item, attempt, opened.encounter);
  if (attempt.wrong_move) view.refutation = co_await refute(actor, opened.item.puzzle, attempt);
  co_return view;
}

Task<protocol::PuzzleState> Puzzles::give_up(const Actor& actor,
                                             const protocol::GiveUpPuzzle& request) {
  const Opened opened = co_await open(actor, request.puzzle);
  const puzzle_scores::Encounter encounter = co_await settle(actor, opened, /*is_solved=*/false);
  const core::puzzles::Puzzle& puzzle = opened.item.puzzle;
  const PuzzleAttempt shown{PuzzleProgress::shown,
                            puzzle.game_at(static_cast<int>(puzzle.solution.size()))};
  co_return puzzle_view(opened.item, shown, encounter);
}

Task<Puzzles::Opened> Puzzles::open(const Actor& actor, Finder find, words::Phrase if_none) {
  const auto read = [find = std::move(find), player = actor.player.id,
                     at_ms = to_ms(services_.wall())](store::Sql& sql) -> std::optional<Opened> {
    const auto item = find(sql);
    if (!item) return std::nullopt;
    return Opened{*item, puzzle_scores::between(sql, player, item->puzzle, at_ms)};
  };
  auto opened = co_await services_.store.database.read(read);
  if (!opened) throw Refusal(ErrorCode::no_such_puzzle, if_none);
  co_return std::move(*opened);
}

Task<Puzzles::Opened> Puzzles::open(const Actor& actor, const std::string& id) {
  return open(actor, [id](store::Sql& sql) { return puzzle_stock::find(sql, id); },
              {"error.no_such_puzzle"});
}

protocol::PuzzleState Puzzles::at_start(const Opened& opened) {
  return puzzle_view(opened.item, {PuzzleProgress::start, opened.item.puzzle.game_at(0)},
                     opened.encounter);
}

Task<puzzle_scores::Encounter> Puzzles::settle(const Actor& actor, const Opened& opened,
                                               bool is_solved) {
  if (opened.encounter.first_try) co_return opened.encounter;
  quota_.spend(actor.address);
  const puzzle_scores::Try tried{actor.player.id, is_solved, may_rate_puzzle(actor, opened),
                                 to_ms(services_.wall())};
  const auto write = [puzzle = opened.item.puzzle, tried](store::Sql& sql) {
    return puzzle_scores::settle(sql, puzzle, tried);
  };
  co_return co_await services_.store.database.write(write);
}

bool Puzzles::may_rate_puzzle(const Actor& actor, const Opened& opened) {
  const bool is_trusted = actor.player.registered.value_or(false) ||
                          opened.encounter.solver.tries >= tries_to_be_trusted;
  return is_trusted && !actor.player.bot.value_or(false) &&
         sway_.spend(actor.address + ' ' + opened.item.puzzle.id, services_.now());
}

/// The move has been rated by now, so a search that is refused must not refuse the request.
Task<protocol::Refutation> Puzzles::refute(const Actor& actor, const core::puzzles::Puzzle& puzzle,
                                           const PuzzleAttempt& attempt) {
  const auto search = [&] {
    return core::puzzles::refute(puzzle, attempt.game.ply(), *attempt.wrong_move);
  };
  const auto refutation = co_await services_.work.run(actor.address, search).or_none();
  co_return refutation_view(attempt.game, *attempt.wrong_move, refutation);
}

}  // namespace taflhall::server
