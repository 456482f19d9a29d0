#include "server/hall/game_desk.hpp"

#include <fmt/format.h>

#include "server/hall/secrets.hpp"
#include "server/hall/setup.hpp"
#include "server/hall/variant_views.hpp"

namespace taflhall::hall {
namespace {

Refusable<core::Side> choose_side(const std::optional<std::string>& wish,
                                  const core::Profile& profile) {
  if (!wish || *wish == "random") return flip_coin() ? core::Side::one : core::Side::two;
  if (const auto side = profile.family.side_named(*wish)) return *side;
  return refusal(ErrorCode::bad_request,
                 fmt::format("In {}, \"side\" must be {}.", profile.name, side_choices(profile)));
}

Refusable<Created> plan_game(const protocol::Create& create, const protocol::Player& player) {
  const auto found = find_variant(create.variant);
  if (!found) return tl::make_unexpected(found.error());
  const core::Rules& rules = **found;
  const auto side = choose_side(create.side, rules.profile());
  if (!side) return tl::make_unexpected(side.error());

  Created created{rules.profile().id,
                  rules.rules_string(),
                  {},
                  create.is_private.value_or(false),
                  *side,
                  player};
  if (create.setup) {
    const auto start = parse_setup(*create.setup, rules.profile());
    const auto playable =
        start.and_then([&](const auto& position) { return rules.check_setup(position); });
    if (!playable) return refusal(ErrorCode::bad_position, playable.error().message);
    created.setup = to_setup(*start, rules.profile());
  }
  return created;
}

Room::Done reply_ok(const Call& call) {
  return [call](const Refusable<Room*>& room) {
    room ? call.reply(protocol::Ok{}) : call.reply(room.error());
  };
}

enum class Role { player, watcher };

Room::Done reply_joined(const Call& call, Role role) {
  return [call, role](const Refusable<Room*>& room) {
    if (!room) return call.reply(room.error());
    const RoomState& state = (*room)->state();
    protocol::Joined joined{state.id};
    const auto side = state.side_of(call.session->player()->id);
    if (role == Role::player && side) joined.side = side_name(*side, state.game->profile());
    call.reply(joined);
    (*room)->admit(*call.session);
  };
}

}  // namespace

void GameDesk::handle(const Call& call, const protocol::Create& create) {
  const protocol::Player& player = *call.session->player();
  auto created = plan_game(create, player);
  if (!created) return call.reply(created.error());
  // With a key, a repeat arrives at the same room and finds the game there.
  const std::string game =
      create.key ? derived_id(services_.store.database.secret(), player.id, *create.key)
                 : random_id();
  quotas_.check_create(call, game, [this, call, game, open = command::Open{{std::move(*created)}}] {
    rooms_.submit(game, open, reply_joined(call, Role::player));
  });
}

void GameDesk::handle(const Call& call, const protocol::Join& join) {
  quotas_.check_join(call, join.game, [this, call, game = join.game] {
    rooms_.submit(game, command::Sit{*call.session->player()}, reply_joined(call, Role::player));
  });
}

void GameDesk::handle(const Call& call, const protocol::Watch& watch) {
  quotas_.check_watch(call, watch.game, [&] {
    rooms_.submit(watch.game, command::Look{}, reply_joined(call, Role::watcher));
  });
}

void GameDesk::handle(const Call& call, const protocol::Leave& leave) {
  rooms_.submit(leave.game, command::Look{}, [call](const Refusable<Room*>& room) {
    if (!room) return call.reply(room.error());
    (*room)->remove(*call.session);
    call.reply(protocol::Ok{});
  });
}

void GameDesk::handle(const Call& call, const protocol::Move& move) {
  const command::Play play{call.session->player()->id, move.ply, move.epoch, move.move};
  rooms_.submit(
      move.game, play,
      [this, call, start = std::chrono::steady_clock::now()](const Refusable<Room*>& room) {
        if (!room) return call.reply(room.error());
        services_.metrics.time_move(std::chrono::steady_clock::now() - start);
        call.reply(protocol::Ok{});
      });
}

void GameDesk::handle(const Call& call, const protocol::Resign& resign) {
  rooms_.submit(resign.game, command::Resign{call.session->player()->id}, reply_ok(call));
}

}  // namespace taflhall::hall
