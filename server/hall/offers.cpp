#include "server/hall/offers.hpp"

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "server/hall/setup.hpp"

namespace taflhall::hall {
namespace {

using protocol::Proposal;
using Step = command::Negotiate::Step;
using Outcomes = Refusable<std::vector<LogEvent>>;

constexpr int free_offers = 3;
constexpr int plies_for_another_offer = 10;

/// The ply at which `side` made its latest move.
std::optional<std::int64_t> last_ply_of(const core::Game& game, core::Side side) {
  for (int ply = game.ply() - 1; ply >= 0; --ply) {
    if (game.history()[ply].side == side) return ply;
  }
  return std::nullopt;
}

Outcomes agree(const RoomState& state, const command::Negotiate& command, core::Side offerer) {
  if (command.what == Proposal::draw) return {{ended({std::nullopt, core::Reason::agreement})}};
  if (command.what == Proposal::takeback)
    return {{TakenBack{last_ply_of(*state.game, offerer).value()}}};
  return {{Rematched{command.rematch_id}}};
}

Outcomes answer_as_computer(const RoomState& state, const command::Negotiate& command,
                            core::Side offerer) {
  if (command.what == Proposal::draw &&
      state.game->rules().could_win(state.game->position(), opponent(offerer)))
    return refusal(ErrorCode::no_offer, "The computer declines the draw.");
  return agree(state, command, offerer);
}

Refusable<void> check_offer(const RoomState& state, Proposal what, core::Side side) {
  if (what != Proposal::rematch && state.status() != protocol::Status::playing) {
    return refusal(ErrorCode::not_playing, "This game is not being played.");
  }
  if (what == Proposal::rematch && (!state.outcome || state.empty_seat())) {
    return refusal(ErrorCode::not_playing,
                   "A rematch follows a game that two people have finished.");
  }
  if (what == Proposal::takeback && state.is_rated)
    return refusal(ErrorCode::bad_request, "There are no takebacks in a rated game.");
  if (what == Proposal::takeback && !last_ply_of(*state.game, side))
    return refusal(ErrorCode::bad_request, "You have no move to take back.");
  if (state.offer(what).times_made[side] >=
      free_offers + state.game->ply() / plies_for_another_offer) {
    return refusal(
        ErrorCode::rate_limited,
        fmt::format("You have asked for a {} often enough for now.", protocol::to_text(what)));
  }
  return {};
}

Outcomes decline_challenge(const RoomState& state, const command::Negotiate& command) {
  if (command.step != Step::decline)
    return refusal(ErrorCode::bad_request, "A challenge is made by create and accepted by join.");
  if (!state.open_challenge() || state.invited->id != command.player_id)
    return refusal(ErrorCode::no_offer, "There is no challenge to you here.");
  return {{ended({std::nullopt, core::Reason::aborted})}};
}

}  // namespace

Outcomes negotiate(const RoomState& state, const command::Negotiate& command) {
  if (command.what == Proposal::challenge) return decline_challenge(state, command);
  const auto side = state.side_of(command.player_id);
  if (!side) return not_a_player();
  if (command.what == Proposal::rematch && state.rematch && command.step != Step::decline)
    return {};

  const auto offerer = state.offer(command.what).by;
  if (offerer == opponent(*side)) {
    return command.step == Step::decline ? Outcomes{{Declined{command.what}}}
                                         : agree(state, command, *offerer);
  }
  if (command.step != Step::offer) {
    return refusal(ErrorCode::no_offer, fmt::format("Your opponent is not offering a {}.",
                                                    protocol::to_text(command.what)));
  }
  if (offerer) return {};
  return check_offer(state, command.what, *side).and_then([&] {
    return state.is_computer(opponent(*side)) ? answer_as_computer(state, command, *side)
                                              : Outcomes{{Offered{command.what, *side}}};
  });
}

Created plan_rematch(const RoomState& state) {
  const core::Game& game = *state.game;
  Created created = creation_of(game, core::Side::one, *state.seats[core::Side::two]);
  created.is_private = state.is_private;
  if (state.clock) created.clock = state.clock->control();
  if (state.is_rated) created.rated = true;
  auto& series = created.series.emplace(series_after(state));
  ++series.number;
  std::swap(series.score.begin()->second, series.score.rbegin()->second);
  return created;
}

protocol::Series series_after(const RoomState& state) {
  protocol::Series series = state.series.value_or(protocol::Series{1});
  for (const core::Side side : core::both_sides)
    series.score[side_name(side, state.game->profile())] += state.score_of(side).value_or(0);
  return series;
}

}  // namespace taflhall::hall
