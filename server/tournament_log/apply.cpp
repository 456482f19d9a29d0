#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/variants/variants.hpp"
#include "server/tournament_log/state.hpp"

namespace taflhall::server::tournament {
namespace {

pairing::Format format_of(logged::Format format) {
  if (format == logged::Format::swiss) return pairing::Format::swiss;
  return format == logged::Format::knockout ? pairing::Format::knockout
                                            : pairing::Format::round_robin;
}

/// It throws for whatever a sound log cannot say.
struct Applier {
  State& state;
  std::int64_t at_ms;

  void operator()(const logged::Created& event) const {
    const auto rules = core::parse_rules(event.variant, event.rules);
    if (!rules) throw std::invalid_argument(words::english(rules.error().phrase));
    state.rules = *rules;
    state.terms = event;
    state.created_ms = at_ms;
    state.competition.terms = {format_of(event.format), event.rounds.value_or(0),
                               event.groups.value_or(1), event.advancing.value_or(1),
                               state.is_correspondence()};
  }

  void operator()(const logged::Invited& event) const {
    state.invited.push_back(event.player);
    ++state.directions;
  }

  void operator()(const logged::Uninvited& event) const { uninvite(event.player); }

  void operator()(const logged::Entered& event) const {
    ++state.entries;
    uninvite(event.player.id);
    state.removed.erase(event.player.id);
    const auto number = state.number_of(event.player.id).value_or(std::ssize(state.entrants));
    if (number == std::ssize(state.entrants)) state.entrants.emplace_back();
    state.entrants[number] = {.player = event.player,
                              .has_moved = state.entrants[number].has_moved};
    if (state.status == Status::open) return;
    state.competition.entrants.resize(state.entrants.size());
    state.competition.entrants[number].is_withdrawn = false;
  }

  void operator()(const logged::Withdrew& event) const {
    const int number = state.number_of(event.player).value();
    if (event.why == logged::Withdrawal::removed) state.removed.insert(event.player);
    if (state.status == Status::open) {
      state.entrants.erase(state.entrants.begin() + number);
      return;
    }
    state.entrants[number].withdrawal = event.why;
    pairing::withdraw(state.competition, number);
    for (const LegId leg :
         state.legs_where([&](LegId any) { return state.plays_in(any, event.player); }))
      change(leg);
  }

  void operator()(const logged::Renamed& event) const {
    const auto rename = [&](stored::Player& player) {
      if (player.id != event.player.id) return;
      player.name = event.player.name;
      player.registered = event.player.registered;
    };
    rename(state.terms.organiser);
    for (stored::Player& player : state.invited) rename(player);
    for (Entrant& entrant : state.entrants) rename(entrant.player);
  }

  void operator()(const logged::Appeared& event) const {
    note_move_by(event.entrant).has_appeared = true;
  }

  void operator()(const logged::Reminded& /*event*/) const { state.was_reminded = true; }

  void operator()(const logged::Started& event) const {
    state.status = Status::playing;
    state.started_ms = at_ms;
    state.entrants.clear();
    for (const stored::Player& player : event.seeds) state.entrants.push_back({player});
    state.competition.entrants.resize(event.seeds.size());
  }

  void operator()(const logged::Paired& event) const {
    const auto is_entrant = [&](int number) {
      return number >= 0 && number < std::ssize(state.competition.entrants);
    };
    for (const logged::Pairing& made : event.pairings) {
      if (!is_entrant(made.first) || !is_entrant(made.second.value_or(made.first)))
        throw std::invalid_argument("It pairs someone who has not entered.");
      pairing::add_pairing(state.competition, {made.round, made.group, made.slot, made.first,
                                               made.second, made.is_decider.value_or(false)});
      for (const int number : {made.first, made.second.value_or(made.first)})
        state.entrants[number].has_appeared = false;
      state.boards.push_back({.changed_at_seq = state.seq + 1});
    }
    // So that a slip in the round's last result can be put right before anything follows from it.
    if (state.terms.is_over_the_board) state.is_paused = true;
  }

  void operator()(const logged::Called& event) const {
    for (const logged::Call& call : event.calls)
      set_stage(call.leg, Board::Stage::called).game = call.game;
  }

  void operator()(const logged::Opened& event) const {
    for (const LegId leg : event.legs) set_stage(leg, Board::Stage::open);
  }

  void operator()(const logged::Played& event) const {
    for (const int mover : event.movers) note_move_by(mover);
    Board& board = set_stage(event.leg, Board::Stage::ended);
    if (board.is_ruled) return;
    const pairing::Score& score = set_score(event.leg, event.score);
    const auto winner = winner_of(score, event.leg);
    if (!winner || !score.is_forfeit) return;
    const int loser = state.seated(event.leg, opponent(*winner));
    // Their games began together, and they are playing another of them.
    if (state.entrants[loser].has_appeared) return;
    board.no_show = loser;
    ++state.entrants[loser].no_shows;
  }

  void operator()(const logged::Ruled& event) const {
    set_score(event.leg, event.score);
    Board& board = change(event.leg);
    if (const auto excused = std::exchange(board.no_show, std::nullopt)) {
      int& no_shows = state.entrants[*excused].no_shows;
      no_shows = std::max(no_shows - 1, 0);
    }
    board.is_ruled = true;
    board.ruling = event.ruling;
    ++state.directions;
    if (event.ruling) ++state.reasons;
  }

  void operator()(const logged::Closed& event) const {
    for (const LegId leg : event.legs) set_stage(leg, Board::Stage::ended);
  }

  void operator()(const logged::Paused& event) const {
    state.is_paused = event.is_paused;
    ++state.directions;
  }

  void operator()(const logged::Finished& /*event*/) const { end(); }

  void operator()(const logged::Cancelled& event) const {
    state.cancelled = event;
    end();
  }

  void end() const {
    state.status = Status::over;
    state.ended_ms = at_ms;
    state.is_paused = false;
    state.invited.clear();
  }

  Entrant& note_move_by(int number) const {
    Entrant& entrant = state.entrants.at(number);
    entrant.no_shows = 0;
    entrant.has_moved = true;
    return entrant;
  }

  void uninvite(const std::string& player) const {
    std::erase_if(state.invited, [&](const auto& invited) { return invited.id == player; });
  }

  Board& change(LegId leg) const {
    Boards& boards = state.boards.at(leg.pairing);
    boards.changed_at_seq = state.seq + 1;
    return boards.legs.at(leg.leg);
  }

  Board& set_stage(LegId leg, Board::Stage stage) const {
    Board& board = change(leg);
    board.stage = stage;
    state.competition.pairings[leg.pairing].legs.at(leg.leg).is_under_way = board.is_under_way();
    return board;
  }

  const pairing::Score& set_score(LegId leg, const logged::Score& score) const {
    change(leg).reason = score.reason;
    const bool is_forfeit = score.reason == core::to_text(core::Reason::forfeit);
    return state.competition.pairings[leg.pairing].legs.at(leg.leg).score.emplace(
        pairing::Score{{score.first, score.second}, score.moves, is_forfeit});
  }
};

}  // namespace

Applied apply(State& state, const logged::Entry& entry) {
  if ((state.seq == 0) != std::holds_alternative<logged::Created>(entry.event))
    return tl::make_unexpected("A tournament is created by its first event, and only then.");
  try {
    std::visit(Applier{state, entry.at_ms}, entry.event);
  } catch (const std::exception& failure) {
    return tl::make_unexpected(failure.what());
  }
  ++state.seq;
  state.changed_ms = entry.at_ms;
  return {};
}

Applied replay(State& state, std::span<const std::string> entries) {
  for (const std::string& text : entries) {
    auto applied = logged::parse_entry(text).and_then(
        [&](const logged::Entry& entry) { return tournament::apply(state, entry); });
    if (!applied) return applied;
  }
  return {};
}

}  // namespace taflhall::server::tournament
