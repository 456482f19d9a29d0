#include "server/tournaments/games.hpp"

#include "server/tournament_log/course.hpp"
#include "server/tournament_log/entries.hpp"

namespace taflhall::server::tournament {
namespace {

/// Records an event that lists those of the legs that are still at a stage before `reached`.
template <class Event>
Logs::Decide noting(std::vector<LegId> legs, Board::Stage reached) {
  return [legs = std::move(legs), reached](Change& change) {
    Event event{legs};
    std::erase_if(event.legs,
                  [&](LegId leg) { return change.state().board(leg).stage >= reached; });
    if (!event.legs.empty()) change.record(std::move(event));
    return Decided();
  };
}

}  // namespace

Task<> Games::open_called(Snapshot state) {
  const std::vector<LegId> legs = games_to_open(*state);
  const std::vector<LegId> opened = co_await for_each(&Games::open, state, legs);
  co_await logs_.change(state->id, noting<logged::Opened>(opened, Board::Stage::open));
  if (opened.size() < legs.size()) throw Failure();
}

Task<> Games::close_overruled(Snapshot state) {
  const std::vector<LegId> legs = games_to_close(*state);
  const std::vector<LegId> closed = co_await for_each(&Games::close, state, legs);
  co_await logs_.change(state->id, noting<logged::Closed>(closed, Board::Stage::ended));
  if (closed.size() < legs.size()) throw Failure();
}

Task<std::vector<LegId>> Games::for_each(Step step, Snapshot state, std::vector<LegId> legs) {
  std::vector<Task<tl::expected<void, protocol::Error>>> steps;
  steps.reserve(legs.size());
  for (const LegId leg : legs) steps.push_back(attempt((this->*step)(state, leg)));
  std::vector<LegId> done;
  for (std::size_t n = 0; n < legs.size(); ++n) {
    const auto taken = co_await std::move(steps[n]);
    // No further try would mend a damaged game. The organiser can rule on it.
    if (taken || taken.error().key == damaged_game_key) done.push_back(legs[n]);
  }
  co_return done;
}

Task<> Games::open(Snapshot state, LegId leg) {
  core::PerSide<stored::Player> players;
  for (const core::Side side : core::both_sides) {
    const std::string id = state->entrants[state->seated(leg, side)].player.id;
    const auto found = co_await roster_.find(id, state->terms.variant);
    if (!found) {
      const Logs::Decide forfeit = [id](Change& change) { return depart(change, id); };
      co_await logs_.change(state->id, forfeit);
      throw Failure();
    }
    players[side] = *found;
    if (state->terms.is_rated) continue;
    players[side].rating.reset();
    players[side].provisional.reset();
  }
  const command::Open opening{opening_of(*state, leg, players)};
  co_await rooms_.submit(state->board(leg).game, opening);
}

Task<> Games::close(Snapshot state, LegId leg) {
  const Board& board = state->board(leg);
  const command::Overrule overrule{ending_of(*state, leg)};
  if (!board.has_game()) {
    // Another node may be opening it at this moment, so it is made already over rather than left.
    const auto player_at = [&](core::Side side) {
      return state->entrants[state->seated(leg, side)].player;
    };
    command::Open opening{
        opening_of(*state, leg, {{player_at(core::Side::one), player_at(core::Side::two)}})};
    opening.events.emplace_back(overrule.ending);
    co_await rooms_.submit(board.game, opening);
  }
  co_await rooms_.submit(board.game, overrule);
}

}  // namespace taflhall::server::tournament
