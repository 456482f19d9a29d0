#include "server/hall/decide.hpp"

#include <fmt/format.h>

#include "core/notation.hpp"
#include "protocol/text.hpp"

namespace taflhall::hall {
namespace {

using protocol::Status;
using Entries = std::vector<LogEntry>;
using Decision = Refusable<Entries>;

auto not_a_player() { return refusal(ErrorCode::not_a_player, "You have no seat in this game."); }

auto game_is_over() { return refusal(ErrorCode::not_playing, "This game is over."); }

class Decider {
 public:
  Decider(const RoomState& state, Time now) : state_(state), now_(now) {}

  Decision operator()(const command::Open& open) const {
    Entries entries;
    if (state_.game) return entries;
    for (const LogEvent& event : open.events) entries.push_back({to_ms(now_), event});
    return entries;
  }

  Decision operator()(const command::Look& /*look*/) const { return {}; }

  Decision operator()(const command::Sit& sit) const {
    if (state_.side_of(sit.player.id)) return {};
    const auto seat = state_.empty_seat();
    if (state_.outcome)
      return refusal(ErrorCode::game_full, "This game is over. You can still watch it.");
    if (!seat) return refusal(ErrorCode::game_full, "Both seats are taken. You can still watch.");
    return record(Seated{*seat, sit.player});
  }

  Decision operator()(const command::Rename& rename) const {
    const auto side = state_.side_of(rename.player.id);
    if (!side || state_.outcome || state_.seats[*side]->name == rename.player.name) return {};
    return record(Seated{*side, rename.player});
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
      return refusal(ErrorCode::not_playing, "The game starts when an opponent joins.");
    }
    if (!same_epoch || play.ply != game.ply()) {
      return refusal(
          ErrorCode::stale_ply,
          fmt::format("That move answers another position: the game is at ply {}.", game.ply()));
    }
    if (game.position().turn != *side)
      return refusal(ErrorCode::not_your_turn, "It is your opponent's turn.");
    if (!move) {
      return refusal(ErrorCode::illegal_move,
                     fmt::format("{} is not a move. Write d1-d3 to move a piece{}.",
                                 protocol::excerpt(play.move),
                                 game.profile().family.has_hands ? ", or d4 to place one" : ""));
    }
    return play_move(*move);
  }

  Decision operator()(const command::Resign& resign) const {
    const auto side = state_.side_of(resign.player_id);
    if (!side) return not_a_player();
    if (state_.outcome) return game_is_over();
    if (state_.status() == Status::waiting)
      return record(ended({std::nullopt, core::Reason::aborted}));
    return record(ended({opponent(*side), core::Reason::resignation}));
  }

  Decision operator()(const command::Expire& /*expire*/) const {
    return state_.status() == Status::waiting ? record(ended({std::nullopt, core::Reason::aborted}))
                                              : Entries{};
  }

 private:
  template <class... Events>
  [[nodiscard]] Entries record(Events... events) const {
    return {LogEntry{to_ms(now_), std::move(events)}...};
  }

  [[nodiscard]] bool was_played(std::int64_t ply, core::Side side, core::Move move) const {
    const auto history = state_.game->history();
    return ply >= 0 && ply < std::ssize(history) && history[ply].side == side &&
           history[ply].move == move;
  }

  [[nodiscard]] Decision play_move(core::Move move) const {
    const core::Game& game = *state_.game;
    if (const auto objection = game.rules().object_to(game.position(), move)) {
      return refusal(ErrorCode::illegal_move, core::explain(*objection, game.profile()));
    }
    const Moved moved{core::to_text(move)};
    const auto outcome = game.outcome_after(move);
    return outcome ? record(moved, ended(*outcome)) : record(moved);
  }

  const RoomState& state_;
  Time now_;
};

}  // namespace

Refusable<std::vector<LogEntry>> decide(const RoomState& state, const Command& command, Time now) {
  if (!state.game && !std::holds_alternative<command::Open>(command))
    return tl::make_unexpected(no_such_game());
  return std::visit(Decider(state, now), command);
}

}  // namespace taflhall::hall
