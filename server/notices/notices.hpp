#pragma once

#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// A notice as it is being stored, for the ways that bring it to a player who is not here.
struct NewNotice {
  std::string player;
  protocol::Notice notice;
  bool is_following = false;  // the game, through a connection to any node
  bool wants_push = false;
  bool wants_mail = false;
};

/// What players are told of their games.
class Notices {
 public:
  Notices(Services& /*services*/, OnlinePlayers& /*online*/, Rooms& /*rooms*/) {}

  /// On the store's thread, inside the one transaction that makes the notice, so exactly once in
  /// the cluster.
  Signal<store::Sql&, const NewNotice&> on_storing;

  /// Whether the player has yet to read that notice, and it has not gone stale.
  static bool is_unread(store::Sql& /*sql*/, std::string_view /*player*/, std::int64_t /*number*/) {
    return true;
  }
};

}  // namespace taflhall::server
