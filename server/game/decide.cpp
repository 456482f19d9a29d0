#include "server/game/decide.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "server/game/offers.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

auto rating_of(auto& player) { return std::tie(player.rating, player.provisional); }

using stored::Status;
using Events = std::vector<stored::LogEvent>;
using Decision = Refusable<Events>;

auto game_is_over() { return refusal(ErrorCode::not_playing, {"error.game_over"}); }

template <class... Event>
Events record(Event... event) {
  Events events;
  (events.emplace_back(std::move(event)), ...);
  return events;
}

/// Whether the event settles what the turn so far has cost.
bool settles_turn(const stored::LogEvent& event, const GameState& state) {
  if (const auto* vacation = std::get_if<stored::Vacationed>(&event))
    return vacation->side == state.game->position().turn;
  return std::holds_alternative<stored::Moved>(event) ||
         std::holds_alternative<stored::Ended>(event) ||
         std::holds_alternative<stored::TakenBack>(event) ||
         std::holds_alternative<stored::Resumed>(event);
}

class Decider {
 public:
  Decider(const GameState& state, const Moment& now) : state_(state), now_(now) {}

  Decision operator()(const command::Open& open) const {
    return state_.game ? Events{} : open.events;
  }

  Decision operator()(const command::Read& /*read*/) const { return {}; }

  Decision operator()(const command::Sit& sit) const {
    if (state_.side_of(sit.player.id)) return {};
    const auto seat = state_.empty_seat();
    if (state_.outcome) return refusal(ErrorCode::game_full, {"error.join_after_end"});
    if (!seat) return refusal(ErrorCode::game_full, {"error.seats_taken"});
    if (state_.invited && state_.invited->id != sit.player.id)
      return refusal(ErrorCode::game_full, {"error.seat_reserved"});
    if (state_.is_rated && !sit.player.registered) return account_required();
    const stored::Seated seated{*seat, sit.player};
    stored::Seated host{opponent(*seat), *state_.seats[opponent(*seat)]};
    if (!sit.host || rating_of(*sit.host) == rating_of(host.player)) return record(seated);
    rating_of(host.player) = rating_of(*sit.host);
    return record(host, seated);
  }

  Decision operator()(const command::Rename& rename) const {
    Events events;
    if (state_.outcome && !rename.even_if_over) return events;
    for (const core::Side side : core::both_sides) {
      const auto& seated = state_.seats[side];
      if (!seated || seated->id != rename.player.id ||
          (seated->name == rename.player.name && seated->registered == rename.player.registered))
        continue;
      stored::Seated renamed{side, rename.player};
      rating_of(renamed.player) = rating_of(*seated);
      events.emplace_back(renamed);
    }
    return events;
  }

  Decision operator()(const command::Play& play) const {
    const core::Game& game = *state_.game;
    const auto side = state_.side_of(play.player_id);
    if (!side) return not_a_player();
    const auto move = core::parse_move(play.move);
    const bool same_epoch = play.epoch.value_or(state_.epoch) == state_.epoch;
    if (same_epoch && move && was_played(play.ply, *side, *move)) return {};

    if (state_.outcome) return game_is_over();
    if (state_.status() == Status::waiting) {
      return refusal(ErrorCode::not_playing, {"error.not_started"});
    }
    if (!same_epoch || play.ply != game.ply()) {
      return refusal(ErrorCode::stale_ply, {"error.stale_ply", {{"ply", game.ply()}}});
    }
    if (game.position().turn != *side)
      return refusal(ErrorCode::not_your_turn, {"error.not_your_turn"});
    if (!move) {
      return refusal(
          ErrorCode::illegal_move,
          {game.profile().family.has_hands ? "error.not_a_move_or_placement" : "error.not_a_move",
           {{"text", text::shortened(play.move)}}});
    }
    return play_move(*move);
  }

  Decision operator()(const command::Resign& resign) const {
    const auto side = state_.side_of(resign.player_id);
    if (!side) return not_a_player();
    if (state_.outcome) return game_is_over();
    if (state_.status() == Status::waiting)
      return record(stored::ended({std::nullopt, core::Reason::aborted}));
    return record(stored::ended({opponent(*side), core::Reason::resignation}));
  }

  Decision operator()(const command::Abort& abort) const {
    if (!state_.side_of(abort.player_id)) return not_a_player();
    if (state_.fixture) return refusal(ErrorCode::too_late, {"error.abort_in_tournament"});
    if (!state_.is_local && state_.has_moved[core::Side::one] && state_.has_moved[core::Side::two])
      return refusal(ErrorCode::too_late, {"error.too_late_to_call_off"});
    if (state_.outcome) return game_is_over();
    return record(stored::ended({std::nullopt, core::Reason::aborted}));
  }

  Decision operator()(const command::Expire& /*expire*/) const {
    return state_.status() == Status::waiting
               ? record(stored::ended({std::nullopt, core::Reason::aborted}))
               : Events{};
  }

  Decision operator()(const command::Depart& depart) const {
    const bool resigns = depart.resigns && state_.status() == Status::playing;
    return resigns ? (*this)(command::Resign{depart.player_id}) : (*this)(command::Expire{});
  }

  Decision operator()(const command::CallTime& /*call*/) const {
    if (!is_overdue(state_, now_)) return {};
    const core::Side waiting = opponent(state_.game->position().turn);
    if (state_.running_clock()) return record(forfeit_to(waiting, core::Reason::timeout));
    return record(state_.fixture ? stored::ended({waiting, core::Reason::forfeit})
                                 : stored::ended({std::nullopt, core::Reason::aborted}));
  }

  Decision operator()(const command::Overrule& overrule) const {
    return state_.outcome ? Events{} : record(overrule.ending);
  }

  Decision operator()(const command::Resume& resume) const {
    const bool is_due = state_.is_held(now_.hold) && state_.game->position().turn == resume.side;
    return is_due ? record(stored::Resumed{resume.side}) : Events{};
  }

  Decision operator()(const command::NoteVacation& vacation) const {
    const auto side = state_.side_of(vacation.player_id);
    if (!side || state_.status() != Status::playing || !state_.clock || state_.clock->is_live() ||
        vacation.revision <= state_.clock->vacation_revision(*side))
      return {};
    return record(stored::Vacationed{*side, to_ms(vacation.until), vacation.revision});
  }

  Decision operator()(const command::Claim& claim) const {
    const auto side = state_.side_of(claim.player_id);
    if (!side) return not_a_player();
    if (state_.outcome) return game_is_over();
    if (now_.gone != opponent(*side)) {
      return refusal(ErrorCode::no_offer, {"error.nothing_to_claim"});
    }
    const bool wants_win = claim.what == protocol::Claimed::win;
    return record(wants_win ? forfeit_to(*side, core::Reason::abandoned)
                            : stored::ended({std::nullopt, core::Reason::abandoned}));
  }

  Decision operator()(const command::Negotiate& command) const {
    return negotiate(state_, command);
  }

  Decision operator()(const command::DeclineChallenge& decline) const {
    if (!state_.open_challenge() || state_.invited->id != decline.player_id)
      return refusal(ErrorCode::no_offer, {"error.no_challenge"});
    return record(stored::ended({std::nullopt, core::Reason::aborted}));
  }

  Decision operator()(const command::WithdrawChallenge& withdraw) const {
    if (!state_.open_challenge() || !state_.side_of(withdraw.player_id))
      return refusal(ErrorCode::no_offer, {"error.no_own_offer", {{"what", "challenge"}}});
    return record(stored::ended({std::nullopt, core::Reason::aborted}));
  }

 private:
  /// A side that could not have won gets a draw.
  [[nodiscard]] stored::Ended forfeit_to(core::Side winner, core::Reason reason) const {
    const bool could_win = state_.game->rules().could_win(state_.game->position(), winner);
    return stored::ended({could_win ? std::optional(winner) : std::nullopt, reason});
  }

  [[nodiscard]] bool was_played(std::int64_t ply, core::Side side, core::Move move) const {
    const auto history = state_.game->history();
    return ply >= 0 && ply < std::ssize(history) &&
           (history[ply].side == side || state_.is_local) && history[ply].move == move;
  }

  [[nodiscard]] Decision play_move(core::Move move) const {
    const core::Game& game = *state_.game;
    if (const auto objection = game.rules().object_to(game.position(), move)) {
      return refusal(ErrorCode::illegal_move, core::explain(*objection, game.profile()));
    }
    stored::Moved moved{core::to_text(move)};
    if (const auto side = state_.running_clock(); side && now_.lag > Duration::zero())
      moved.refund_ms = state_.clock->refund(*side, now_.lag).count();
    if (state_.running_clock() && now_.waited > Duration::zero())
      moved.waited_ms = now_.waited.count();
    const auto outcome = game.outcome_after(move);
    return outcome ? record(moved, stored::ended(*outcome)) : record(moved);
  }

  const GameState& state_;
  const Moment& now_;
};

}  // namespace

Refusable<std::vector<stored::LogEntry>> decide(const GameState& state, const Command& command,
                                                const Moment& now) {
  if (!state.game && !std::holds_alternative<command::Open>(command)) return no_such_game();
  return std::visit(Decider(state, now), command).map([&](Events&& events) {
    const bool is_timed = state.game ? state.clock.has_value()
                                     : std::get<stored::Created>(events.front()).clock.has_value();
    std::vector<stored::LogEntry> entries;
    for (stored::LogEvent& event : events) {
      entries.push_back({to_ms(now.wall), std::move(event),
                         is_timed ? std::optional(to_ms(now.play)) : std::nullopt});
    }
    if (entries.empty() || !settles_turn(entries.front().event, state)) return entries;
    // A move's wait is refunded already.
    const bool is_move = std::holds_alternative<stored::Moved>(entries.front().event);
    const Duration held = state.time_held(now.hold, is_move ? now.play - now.waited : now.play);
    if (held > Duration::zero()) entries.front().held_ms = held.count();
    return entries;
  });
}

bool is_overdue(const GameState& state, const Moment& now) {
  const auto deadline = state.deadline();
  const Duration lag = now.mover_is_elsewhere ? GameClock::max_lag_allowance : now.lag;
  const PlayTime arrived = now.play - now.waited;
  return deadline && arrived - state.time_held(now.hold, arrived) >=
                         *deadline + state.clock->refund(state.game->position().turn, lag);
}

}  // namespace taflhall::server
