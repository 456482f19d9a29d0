#include "server/game/offers.hpp"

#include <fmt/format.h>

#include "server/disk_format/json.hpp"
#include "server/game/setup.hpp"

namespace taflhall::server {
namespace {

using stored::Proposal;
using Step = command::Negotiate::Step;
using Outcomes = Refusable<std::vector<stored::LogEvent>>;

constexpr int free_offers = 3;
constexpr int plies_for_another_offer = 10;
constexpr int most_takebacks_alone = 200;

/// The ply at which `side` began its latest turn.
std::optional<std::int64_t> last_ply_of(const core::Game& game, core::Side side) {
  for (int ply = game.ply() - 1; ply >= 0; --ply) {
    if (game.history()[ply].side == side && !game.history()[ply].continues) return ply;
  }
  return std::nullopt;
}

Outcomes agree(const GameState& state, const command::Negotiate& command, core::Side offerer) {
  if (command.what == Proposal::draw)
    return {{stored::ended({std::nullopt, core::Reason::agreement})}};
  if (command.what == Proposal::takeback)
    return {
        {stored::TakenBack{last_ply_of(*state.game, offerer).value(), /*drops_increments=*/true}}};
  return {{stored::Rematched{command.rematch_id}}};
}

Outcomes answer_as_computer(const GameState& state, const command::Negotiate& command,
                            core::Side offerer) {
  if (command.what == Proposal::draw &&
      state.game->rules().could_win(state.game->position(), opponent(offerer)))
    return refusal(ErrorCode::no_offer, {"error.computer_declines_draw"});
  return agree(state, command, offerer);
}

Refusable<void> check_offer(const GameState& state, Proposal what, core::Side side) {
  if (what != Proposal::rematch && state.status() != stored::Status::playing) {
    return refusal(ErrorCode::not_playing, {"error.not_playing"});
  }
  if (what == Proposal::rematch && (!state.outcome || state.empty_seat())) {
    return refusal(ErrorCode::not_playing, {"error.rematch_too_soon"});
  }
  if (what != Proposal::draw && state.fixture) {
    return refusal(ErrorCode::bad_request,
                   {"error.offer_in_tournament", {{"what", stored::to_text(what)}}});
  }
  if (what == Proposal::takeback && state.is_rated)
    return refusal(ErrorCode::bad_request, {"error.takeback_in_rated_game"});
  if (what == Proposal::takeback && !last_ply_of(*state.game, side))
    return refusal(ErrorCode::bad_request, {"error.nothing_to_take_back"});
  if (state.offer(what).times_made[side] >=
      free_offers + state.game->ply() / plies_for_another_offer) {
    return refusal(ErrorCode::rate_limited,
                   {"error.too_many_offers", {{"what", stored::to_text(what)}}});
  }
  return {};
}

/// With one player on both sides there is nobody to ask, and nobody to pester.
Outcomes agree_with_self(const GameState& state, const command::Negotiate& command) {
  const bool is_rematch = command.what == Proposal::rematch;
  if (is_rematch != state.outcome.has_value())
    return refusal(ErrorCode::not_playing,
                   {is_rematch ? "error.rematch_too_soon" : "error.not_playing"});
  if (command.what != Proposal::takeback) return agree(state, command, core::Side::one);
  if (state.game->history().empty())
    return refusal(ErrorCode::bad_request, {"error.nothing_to_take_back"});
  // Each lets the log grow by two more entries.
  if (state.epoch >= most_takebacks_alone)
    return refusal(ErrorCode::rate_limited,
                   {"error.too_many_offers", {{"what", stored::to_text(command.what)}}});
  return agree(state, command, state.game->history().back().side);
}

Outcomes withdraw(const GameState& state, Proposal what, core::Side side) {
  if (state.offer(what).by == side) return {{stored::Withdrawn{what}}};
  return refusal(ErrorCode::no_offer, {"error.no_own_offer", {{"what", stored::to_text(what)}}});
}

}  // namespace

Outcomes negotiate(const GameState& state, const command::Negotiate& command) {
  const auto side = state.side_of(command.player_id);
  if (!side) return not_a_player();
  if (command.step == Step::withdraw) return withdraw(state, command.what, *side);
  if (command.what == Proposal::rematch && state.rematch && command.step != Step::decline)
    return {};

  const auto offerer = state.offer(command.what).by;
  if (offerer == opponent(*side)) {
    return command.step == Step::decline ? Outcomes{{stored::Declined{command.what}}}
                                         : agree(state, command, *offerer);
  }
  if (command.step != Step::offer) {
    return refusal(ErrorCode::no_offer,
                   {"error.no_offer", {{"what", stored::to_text(command.what)}}});
  }
  if (offerer) return {};
  if (state.is_local) return agree_with_self(state, command);
  return check_offer(state, command.what, *side).and_then([&] {
    return state.is_computer(opponent(*side)) ? answer_as_computer(state, command, *side)
                                              : Outcomes{{stored::Offered{command.what, *side}}};
  });
}

stored::Created plan_rematch(const GameState& state) {
  const core::Game& game = *state.game;
  stored::Created created = creation_of(game, core::Side::one, *state.seats[core::Side::two]);
  created.is_private = state.is_private;
  if (state.clock) created.clock = state.clock->control();
  if (state.is_rated) created.rated = true;
  if (state.is_local) created.local = true;
  auto& series = created.series.emplace(series_after(state));
  ++series.number;
  std::swap(series.score.begin()->second, series.score.rbegin()->second);
  return created;
}

stored::Series series_after(const GameState& state) {
  stored::Series series = state.series.value_or(stored::Series{1});
  for (const core::Side side : core::both_sides)
    series.score[side_name(side, state.game->profile())] += state.score_of(side).value_or(0);
  return series;
}

}  // namespace taflhall::server
