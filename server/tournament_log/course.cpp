#include "server/tournament_log/course.hpp"

#include <algorithm>

#include "core/pairing/rounds.hpp"
#include "server/game/views/values.hpp"

namespace taflhall::server::tournament {
namespace {

using Stage = Board::Stage;

Time time_at(std::int64_t ms) { return Time(Duration(ms)); }

std::vector<LegId> first_few(std::vector<LegId> legs) {
  legs.resize(std::min(legs.size(), games_at_a_time));
  return legs;
}

Next wait_for_organiser(const State& state) {
  return {Duty::stop_waiting, time_at(state.changed_ms) + patience};
}

Next duty_before_start(const State& state) {
  if (!state.terms.starts_ms) return wait_for_organiser(state);
  const Time starts = time_at(*state.terms.starts_ms);
  if (state.was_reminded || starts - time_at(state.created_ms) <= reminder_ahead)
    return {Duty::start, starts};
  return {Duty::remind, starts - reminder_ahead};
}

bool is_ready_to_pair(const State& state) {
  return !state.is_paused && (!pairing::deciders_due(state.competition).empty() ||
                              pairing::is_round_over(state.competition));
}

logged::Score score_of(const stored::News& news, LegId leg) {
  const stored::Ended& ending = *news.ending;
  logged::Score score{.reason = ending.reason};
  if (ending.reason == core::to_text(core::Reason::aborted)) return score;
  score.first = 1;
  if (ending.winner) score.first = ending.winner == first_players_side(leg) ? 2 : 0;
  score.second = 2 - score.first;
  const bool is_forfeit = ending.reason == core::to_text(core::Reason::forfeit);
  if (ending.winner && !is_forfeit) score.moves = news.movers.value().size() == 2 ? news.plies : 0;
  return score;
}

}  // namespace

std::optional<Next> next_duty(const State& state) {
  if (!games_to_close(state).empty()) return Next{Duty::close_games};
  if (state.status == Status::over) return std::nullopt;
  if (state.status == Status::open) return duty_before_start(state);
  if (!games_to_open(state).empty()) return Next{Duty::open_games};
  if (!games_to_call(state).empty()) return Next{Duty::call_games};
  if (is_ready_to_pair(state)) return Next{Duty::pair};
  if (state.is_paused || state.terms.is_over_the_board) return wait_for_organiser(state);
  return std::nullopt;
}

logged::Event pair_or_finish(const State& state) {
  std::vector<pairing::Pairing> pairings = pairing::deciders_due(state.competition);
  if (pairings.empty()) pairings = pairing::next_round(state.competition);
  if (pairings.empty() && std::ranges::all_of(state.entrants, &Entrant::is_struck_off))
    return logged::Cancelled{logged::Cancellation::too_few};
  if (pairings.empty()) return logged::Finished{};
  logged::Paired paired;
  for (const pairing::Pairing& made : pairings)
    paired.pairings.push_back(
        {made.round, made.group, made.slot, made.first, made.second, flag(made.is_decider)});
  return paired;
}

std::vector<LegId> games_to_call(const State& state) {
  if (state.terms.is_over_the_board) return {};
  const bool plays_both_at_once = state.is_correspondence();
  return first_few(state.legs_where([&](LegId leg) {
    return state.board(leg).stage == Stage::none && !state.score(leg) &&
           (leg.leg == 0 || plays_both_at_once || state.score({leg.pairing, 0}));
  }));
}

std::vector<LegId> games_to_open(const State& state) {
  return first_few(
      state.legs_where([&](LegId leg) { return state.board(leg).stage == Stage::called; }));
}

std::vector<LegId> games_to_close(const State& state) {
  return first_few(state.legs_where([&](LegId leg) {
    const Board& board = state.board(leg);
    return board.is_under_way() &&
           (board.is_ruled || (state.cancelled && !state.is_beyond_organiser(leg)));
  }));
}

std::vector<stored::LogEvent> opening_of(const State& state, LegId leg,
                                         const core::PerSide<stored::Player>& players) {
  const logged::Created& terms = state.terms;
  const int round = state.competition.pairings.at(leg.pairing).round;
  const stored::Created created{
      .variant = terms.variant,
      .rules = terms.rules,
      .is_private = terms.admission == logged::Admission::link,
      .side = core::Side::one,
      .player = players[core::Side::one],
      .clock = terms.clock,
      .rated = flag(terms.is_rated),
      .fixture = stored::Fixture{state.id, terms.name, round, leg.pairing, leg.leg}};
  return {created, stored::Seated{core::Side::two, players[core::Side::two]}};
}

stored::Ended ending_of(const State& state, LegId leg) {
  const Board& board = state.board(leg);
  const std::string called_off(core::to_text(core::Reason::aborted));
  if (!board.is_ruled) return {std::nullopt, called_off, state.cancelled.value().reason};
  const pairing::Score& score = state.score(leg).value();
  const bool scores_nothing = score.halves[0] + score.halves[1] == 0;
  return {winner_of(score, leg), scores_nothing ? called_off : board.reason, board.ruling};
}

void note_ending(Change& change, const std::string& game, const stored::News& news) {
  const State& state = change.state();
  const LegId leg{news.fixture->pairing, news.fixture->leg};
  if (leg.pairing >= std::ssize(state.boards)) return;
  const Board& board = state.board(leg);
  if (board.game != game || !board.is_under_way()) return;
  // Its ending was ours, and the duty that made it records that.
  if (state.cancelled && news.ending->reason == core::to_text(core::Reason::aborted)) return;

  logged::Played played{leg, score_of(news, leg)};
  for (const std::string& mover : news.movers.value())
    played.movers.push_back(state.number_of(mover).value());
  change.record(std::move(played));
  for (const core::Side side : core::both_sides) {
    const Entrant& entrant = state.entrants[state.seated(leg, side)];
    if (entrant.no_shows >= no_shows_to_withdraw && !entrant.withdrawal &&
        state.status == Status::playing)
      change.record(logged::Withdrew{entrant.player.id, logged::Withdrawal::no_show});
  }
}

void note_move(Change& change, const stored::News& news) {
  for (const std::string& mover : news.movers.value()) {
    const auto number = change.state().number_of(mover);
    if (number && !change.state().entrants[*number].has_appeared)
      change.record(logged::Appeared{*number});
  }
}

void stop_waiting(Change& change) {
  const State& state = change.state();
  if (state.is_paused && !state.terms.is_over_the_board)
    return change.record(logged::Paused{false});
  change.record(logged::Cancelled{logged::Cancellation::neglected});
}

}  // namespace taflhall::server::tournament
