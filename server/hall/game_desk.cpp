#include "server/hall/game_desk.hpp"

#include "server/hall/computer.hpp"
#include "server/hall/plan_game.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {
namespace {

void enter(const Call& call, Room& room, bool takes_seat) {
  call.reply(takes_seat ? joined_view(room.state(), call.session->player()->id)
                        : protocol::Joined{room.state().id});
  room.admit(*call.session);
}

}  // namespace

void GameDesk::handle(const Call& call, const protocol::Create& create) {
  // With a key, a repeat arrives at the same room and finds the game there.
  const std::string& secret = services_.store.database.secret();
  create_as(call, create,
            create.key ? derived_id(secret, call.session->player()->id, *create.key) : random_id());
}

void GameDesk::create_as(const Call& call, const protocol::Create& create,
                         const std::string& game) {
  const protocol::Player& player = *call.session->player();
  const auto created = plan_game(create, player);
  if (!created) return call.reply(created.error());
  quotas_.check_create(call, game, [this, call, game, created = *created, create] {
    if (create.computer) return open_against_computer(call, game, created, *create.computer);
    create.opponent ? invite(call, game, created, *create.opponent) : open(call, game, created);
  });
}

void GameDesk::open_against_computer(const Call& call, const std::string& game,
                                     const Created& created, int level) {
  rooms_.submit(game,
                command::Open{{created, Seated{opponent(created.side), computer_player(level)}}},
                in_room(call, [call](Room& room) { enter(call, room, /*takes_seat=*/true); }));
}

void GameDesk::invite(const Call& call, const std::string& game, Created created,
                      const std::string& opponent) {
  with_named_player(services_, call, opponent,
                    [this, call, game, created = std::move(created)](const auto& found) mutable {
                      if (found.id == created.player.id)
                        return call.refuse(ErrorCode::bad_request,
                                           "You cannot challenge yourself.");
                      if (created.rated && !found.has_account())
                        return call.reply(account_required().value());
                      created.invited = player_view(found);
                      open(call, game, created);
                    });
}

void GameDesk::open(const Call& call, const std::string& game, const Created& created) {
  const auto on_open = in_room(call, [this, call, game](Room& room) {
    if (!room.state().side_of(call.session->player()->id))
      return handle(call, protocol::Join{game});
    enter(call, room, /*takes_seat=*/true);
    announce_challenge(roster_, room.state());
  });
  add_rating(services_, created.player, created.variant, created.rated.has_value(),
             when_stored(call, [this, game, created, on_open](const protocol::Player& player) {
               Created rated = created;
               rated.player = player;
               rooms_.submit(game, command::Open{{rated}}, on_open);
             }));
}

void GameDesk::handle(const Call& call, const protocol::Join& join) {
  const auto sit = when_stored(call, [this, call,
                                      game = join.game](const protocol::Player& player) {
    rooms_.submit(game, command::Sit{player},
                  in_room(call, [call](Room& room) { enter(call, room, /*takes_seat=*/true); }));
  });
  quotas_.check_join(call, join.game, [this, call, sit, game = join.game] {
    rooms_.submit(game, command::Look{}, in_room(call, [this, call, sit](Room& room) {
                    const RoomState& state = room.state();
                    const protocol::Player& player = *call.session->player();
                    if (state.side_of(player.id)) return enter(call, room, /*takes_seat=*/true);
                    add_rating(services_, player, state.game->profile().id,
                               state.is_rated && state.empty_seat(), sit);
                  }));
  });
}

void GameDesk::handle(const Call& call, const protocol::Watch& watch) {
  quotas_.check_watch(call, watch.game, [&] {
    rooms_.submit(watch.game, command::Look{},
                  in_room(call, [call](Room& room) { enter(call, room, /*takes_seat=*/false); }));
  });
}

void GameDesk::handle(const Call& call, const protocol::Leave& leave) {
  rooms_.submit(leave.game, command::Look{}, in_room(call, [call](Room& room) {
                  room.remove(*call.session);
                  call.reply(protocol::Ok{});
                }));
}

void GameDesk::handle(const Call& call, const protocol::Move& move) {
  rooms_.submit(move.game,
                command::Play{call.session->player()->id, move.ply, move.epoch, move.move},
                in_room(call, [this, call, start = std::chrono::steady_clock::now()](Room& room) {
                  services_.metrics.time_move(std::chrono::steady_clock::now() - start);
                  call.reply(protocol::Ok{});
                  if (room.state().clock) call.session->measure_round_trip();
                }));
}

void GameDesk::handle(const Call& call, const protocol::Resign& resign) {
  rooms_.submit(resign.game, command::Resign{call.session->player()->id}, reply_ok(call));
}

void GameDesk::handle(const Call& call, const protocol::Claim& claim) {
  rooms_.submit(claim.game, command::Claim{call.session->player()->id, claim.what}, reply_ok(call));
}

}  // namespace taflhall::hall
