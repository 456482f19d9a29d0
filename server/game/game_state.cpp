#include "server/game/game_state.hpp"

#include <algorithm>

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "server/game/setup.hpp"

namespace taflhall::server {
namespace {

using stored::Proposal;

struct Applier {
  GameState& state;
  std::int64_t at_ms;
  PlayTime now;
  Duration held;

  Applied operator()(const stored::Created& event) const {
    const auto rules = core::parse_rules(event.variant, event.rules);
    if (!rules) return tl::make_unexpected(words::english(rules.error().phrase));
    const core::Profile& profile = (*rules)->profile();
    const auto start = event.setup ? parse_setup(*event.setup, profile) : profile.start;
    if (!start) return tl::make_unexpected(words::english(start.error().phrase));
    state.game.emplace(*rules, *start);
    state.seats[event.side] = event.player;
    state.is_private = event.is_private;
    state.imported_date = event.imported_date;
    state.created_ms = at_ms;
    state.is_rated = event.rated.value_or(false);
    state.invited = event.invited;
    state.series = event.series;
    state.stands_ms = event.stands_ms;
    state.fixture = event.fixture;
    state.is_local = event.local.value_or(false);
    state.is_listed = event.listed.value_or(false);
    if (event.clock) state.clock.emplace(*event.clock);
    return {};
  }

  Applied operator()(const stored::Seated& event) const {
    if (state.clock && !state.seats[event.side]) {
      state.clock->start_turn(now);
      for (const core::Side side : core::both_sides) state.clock->note_seen(side, now);
    }
    state.seats[event.side] = event.player;
    if (state.is_listed && !state.empty_seat()) state.is_private = false;
    return {};
  }

  Applied operator()(const stored::Moved& event) const {
    core::Game& game = *state.game;
    if (state.imported_date) game.overlook_repetition();
    const auto move = core::parse_move(event.move);
    if (!move || game.outcome() || game.rules().object_to(game.position(), *move)) {
      return tl::make_unexpected("The move is not legal.");
    }
    if (state.clock) end_hold(game.position().turn);
    const bool was_timed = state.running_clock().has_value();
    const core::Side mover = game.play(*move).side;
    state.has_moved[mover] = true;
    if (state.clock) time_move(event, mover, was_timed);
    state.offer(Proposal::takeback).by.reset();
    if (auto& draw = state.offer(Proposal::draw); draw.by != mover) draw.by.reset();
    return {};
  }

  Applied operator()(const stored::Ended& event) const {
    const auto reason = core::parse_reason(event.reason);
    if (!reason) return tl::make_unexpected("The game ended for an unknown reason.");
    interrupt_turn();
    state.outcome = core::Outcome{event.winner, *reason};
    state.ruling = event.ruling;
    return {};
  }

  Applied operator()(const stored::Offered& event) const {
    state.offer(event.what).by = event.side;
    ++state.offer(event.what).times_made[event.side];
    return {};
  }

  Applied operator()(const stored::Declined& event) const {
    state.offer(event.what).by.reset();
    return {};
  }

  Applied operator()(const stored::Withdrawn& event) const {
    state.offer(event.what).by.reset();
    state.offer(event.what).withdrawn_at_seq = state.seq + 1;
    return {};
  }

  Applied operator()(const stored::TakenBack& event) const {
    if (event.ply < 0 || event.ply >= state.game->ply())
      return tl::make_unexpected("There is no such move to take back.");
    interrupt_turn();
    if (state.clock && event.drops_increments.value_or(false)) drop_increments_from(event.ply);
    if (state.clock) state.clock->renew_periods();
    state.game->take_back_to(static_cast<int>(event.ply));
    state.has_moved = {};
    for (const core::Ply& ply : state.game->history()) state.has_moved[ply.side] = true;
    ++state.epoch;
    // The computer agrees at once, so no entry tells of the offer.
    for (const core::Side side : core::both_sides) {
      if (state.is_computer(opponent(side))) ++state.offer(Proposal::takeback).times_made[side];
    }
    return {};
  }

  Applied operator()(const stored::Rematched& event) const {
    state.offer(Proposal::rematch).by.reset();
    state.rematch = event.game;
    return {};
  }

  Applied operator()(const stored::Rated& event) const {
    state.rating_change = {{{event.one, event.two}}};
    return {};
  }

  Applied operator()(const stored::Resumed& event) const {
    if (!state.clock) return tl::make_unexpected("There is no clock to resume.");
    end_hold(event.side);
    return {};
  }

  Applied operator()(const stored::Vacationed& event) const {
    if (!state.clock) return tl::make_unexpected("There is no clock to stop.");
    if (state.game->position().turn == event.side) end_hold(event.side);
    state.clock->set_vacation(event.side, now, PlayTime(Duration(event.until_play_ms)),
                              event.revision);
    return {};
  }

  void end_hold(core::Side side) const {
    state.clock->excuse(held);
    state.clock->note_seen(side, now);
  }

  /// The steps of a turn share its time, and only the last earns anything.
  void time_move(const stored::Moved& event, core::Side mover, bool was_timed) const {
    GameClock& clock = *state.clock;
    const Duration waited(event.waited_ms.value_or(0));
    const Duration refunded(event.refund_ms.value_or(0));
    const bool starts_clocks = !was_timed && state.running_clock();
    if (state.game->position().is_mid_turn() && !starts_clocks)
      return clock.pass_step(mover, waited, refunded);
    if (was_timed) clock.charge_move(mover, now - waited, refunded);
    clock.start_turn(now);
  }

  /// Turns earn nothing until each side has made a move.
  void drop_increments_from(std::int64_t first_undone) const {
    core::PerSide<bool> had_moved;
    const auto history = state.game->history();
    for (std::int64_t ply = 0; ply < std::ssize(history); ++ply) {
      const bool went_on = ply + 1 < std::ssize(history) ? history[ply + 1].continues
                                                         : state.game->position().is_mid_turn();
      if (ply >= first_undone && !went_on && had_moved[core::Side::one] &&
          had_moved[core::Side::two])
        state.clock->drop_increment(history[ply].side);
      had_moved[history[ply].side] = true;
    }
  }

  void interrupt_turn() const {
    if (state.clock) state.clock->excuse(held);
    if (const auto side = state.running_clock()) state.clock->charge(*side, now);
    if (state.clock) state.clock->start_turn(now);
    for (auto& offer : state.offers) offer.by.reset();
  }
};

}  // namespace

stored::Status GameState::status() const {
  if (outcome) return stored::Status::over;
  return empty_seat() ? stored::Status::waiting : stored::Status::playing;
}

std::optional<core::Side> GameState::side_of(std::string_view player_id) const {
  for (const core::Side side : core::both_sides) {
    if (seats[side] && seats[side]->id == player_id) return is_local ? game->position().turn : side;
  }
  return std::nullopt;
}

std::optional<core::Side> GameState::empty_seat() const {
  for (const core::Side side : core::both_sides) {
    if (!seats[side]) return side;
  }
  return std::nullopt;
}

bool GameState::seeks_new_game_since(const GameState& before) const {
  if (outcome)
    return (rematch && !before.rematch) ||
           (offer(Proposal::rematch).by && !before.offer(Proposal::rematch).by);
  return !series && !fixture && (!before.game || (before.empty_seat() && !empty_seat()));
}

std::optional<std::int64_t> GameState::expires_ms() const {
  if (!stands_ms || status() != stored::Status::waiting) return std::nullopt;
  return created_ms + *stands_ms;
}

const stored::Player* GameState::computer_to_move() const {
  const bool is_due = status() == stored::Status::playing && is_computer(game->position().turn);
  return is_due ? &*seats[game->position().turn] : nullptr;
}

std::optional<core::Side> GameState::running_clock() const {
  if (!clock || status() != stored::Status::playing) return std::nullopt;
  return has_moved[core::Side::one] && has_moved[core::Side::two]
             ? std::optional(game->position().turn)
             : std::nullopt;
}

std::optional<PlayTime> GameState::deadline() const {
  if (computer_to_move() != nullptr) return std::nullopt;
  if (const auto side = running_clock()) return clock->flag_fall(*side);
  // At one device, nobody is kept waiting for a first move.
  if (!clock || is_local || status() != stored::Status::playing) return std::nullopt;
  return clock->time_when_used(game->position().turn, clock->first_move_limit());
}

bool GameState::is_held(const Hold& hold) const {
  return clock && clock->is_held(game->position().turn, hold) && deadline();
}

Duration GameState::time_held(const Hold& hold, PlayTime now) const {
  return is_held(hold) ? clock->time_held(game->position().turn, hold, now) : Duration::zero();
}

std::optional<double> GameState::score_of(core::Side side) const {
  if (!outcome || outcome->reason == core::Reason::aborted) return std::nullopt;
  return outcome->winner ? (outcome->winner == side ? 1 : 0) : 0.5;
}

bool GameState::was_played_out() const {
  return score_of(core::Side::one) && outcome->reason != core::Reason::forfeit &&
         outcome->reason != core::Reason::adjudication;
}

stored::Created creation_of(const core::Game& game, core::Side side, stored::Player player) {
  stored::Created created{game.profile().id, game.rules().rules_string(), {}, false, side,
                          std::move(player)};
  if (game.start() != game.profile().start) created.setup = to_setup(game.start(), game.profile());
  return created;
}

Applied apply(GameState& state, const stored::LogEntry& entry) {
  if (state.game.has_value() == std::holds_alternative<stored::Created>(entry.event)) {
    return tl::make_unexpected("A game is created by its first event, and only then.");
  }
  return std::visit(Applier{state, entry.at_ms, PlayTime(Duration(entry.play_ms.value_or(0))),
                            Duration(entry.held_ms.value_or(0))},
                    entry.event)
      .map([&] { ++state.seq; });
}

}  // namespace taflhall::server
