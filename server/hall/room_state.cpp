#include "server/hall/room_state.hpp"

#include "core/notation.hpp"
#include "core/variants.hpp"
#include "server/hall/setup.hpp"

namespace taflhall::hall {
namespace {

struct Applier {
  RoomState& state;
  std::int64_t at_ms;

  core::Checked<void> operator()(const Created& event) const {
    const auto rules = core::parse_rules(event.variant, event.rules);
    if (!rules) return tl::make_unexpected(rules.error());
    const core::Profile& profile = (*rules)->profile();
    const auto start = event.setup ? parse_setup(*event.setup, profile) : profile.start;
    if (!start) return tl::make_unexpected(start.error());
    state.game.emplace(*rules, *start);
    state.seats[event.side] = event.player;
    state.is_private = event.is_private;
    state.imported_date = event.imported_date;
    state.created_ms = at_ms;
    return {};
  }

  core::Checked<void> operator()(const Seated& event) const {
    state.seats[event.side] = event.player;
    return {};
  }

  core::Checked<void> operator()(const Moved& event) const {
    core::Game& game = *state.game;
    if (state.imported_date) game.overlook_repetition();
    const auto move = core::parse_move(event.move);
    if (!move || game.outcome() || game.rules().object_to(game.position(), *move)) {
      return core::fault("The move is not legal.");
    }
    game.play(*move);
    return {};
  }

  core::Checked<void> operator()(const Ended& event) const {
    const auto reason = core::parse_reason(event.reason);
    if (!reason) return core::fault("The game ended for an unknown reason.");
    state.outcome = core::Outcome{event.winner, *reason};
    return {};
  }
};

}  // namespace

protocol::Status RoomState::status() const {
  if (outcome) return protocol::Status::over;
  return empty_seat() ? protocol::Status::waiting : protocol::Status::playing;
}

std::optional<core::Side> RoomState::side_of(std::string_view player_id) const {
  for (const core::Side side : core::both_sides) {
    if (seats[side] && seats[side]->id == player_id) return side;
  }
  return std::nullopt;
}

std::optional<core::Side> RoomState::empty_seat() const {
  for (const core::Side side : core::both_sides) {
    if (!seats[side]) return side;
  }
  return std::nullopt;
}

core::Checked<void> apply(RoomState& state, const LogEntry& entry) {
  if (state.game.has_value() == std::holds_alternative<Created>(entry.event)) {
    return core::fault("A game is created by its first event, and only then.");
  }
  return std::visit(Applier{state, entry.at_ms}, entry.event).map([&] { ++state.seq; });
}

}  // namespace taflhall::hall
