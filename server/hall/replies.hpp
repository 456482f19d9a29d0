#pragma once

#include <cmath>

#include "server/hall/room.hpp"
#include "server/hall/roster.hpp"
#include "server/hall/views.hpp"

/// Steps that many requests share. Each answers the call itself if it cannot go on.
namespace taflhall::hall {

template <class Then, class T>
void pass_on(const Then& then, const store::Answer<T>& answer) {
  then(*answer);
}

template <class Then>
void pass_on(const Then& then, const store::Answer<void>& /*answer*/) {
  then();
}

/// A callback for the store that passes its answer on to `then`.
template <class Then>
auto when_stored(const Call& call, Then then) {
  return [call, then = std::move(then)](const auto& answer) {
    answer ? pass_on(then, answer) : call.reply(store_unavailable());
  };
}

/// A callback for a room that passes the room on to `then`.
template <class Then>
Room::Done in_room(const Call& call, Then then) {
  return [call, then = std::move(then)](const Refusable<Room*>& room) {
    room ? then(**room) : call.reply(room.error());
  };
}

inline Room::Done reply_ok(const Call& call) {
  return in_room(call, [call](Room& /*room*/) { call.reply(protocol::Ok{}); });
}

inline protocol::Player player_view(const store::PlayerRecord& record) {
  return {record.id, record.name, flag(record.has_account()), std::nullopt, flag(record.is_bot)};
}

/// Gives `player` as they sit down: with their rating, if the game is rated.
void add_rating(const Services& services, protocol::Player player, const std::string& variant,
                bool is_rated, store::Callback<protocol::Player> done);

/// Tells the invited player's connections, if the game is a challenge that waits for them.
void announce_challenge(const Roster& roster, const RoomState& state);

/// Passes on the player whom an id or an account's name stands for.
void with_named_player(const Services& services, const Call& call, const std::string& id_or_name,
                       std::function<void(const store::PlayerRecord&)> then);

}  // namespace taflhall::hall
