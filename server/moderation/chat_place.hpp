#pragma once

#include "server/operations/refusal.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/chat.hpp"

namespace taflhall::server {

/// The game or the tournament that a request names. The other is empty.
struct ChatPlace {
  std::string game;
  std::string tournament;

  /// Throws a Refusal unless it names just one.
  template <class Request>
  static ChatPlace in(const Request& request) {
    ChatPlace place{request.game.value_or(""), request.tournament.value_or("")};
    if (!is_well_formed_id(place.game + place.tournament) || (request.game && request.tournament))
      throw Refusal(ErrorCode::bad_request, {"error.game_or_tournament"});
    return place;
  }

  [[nodiscard]] const std::string& id() const { return game.empty() ? tournament : game; }
  [[nodiscard]] store::Chat::Venue venue() const {
    return game.empty() ? store::Chat::Venue::tournament : store::Chat::Venue::game;
  }
  [[nodiscard]] bool exists(store::Sql& sql) const {
    const char* find = game.empty() ? "SELECT 1 FROM tournaments WHERE id = ?1"
                                    : "SELECT 1 FROM games WHERE id = ?1";
    return !sql.query(find, {id()}).empty();
  }
};

}  // namespace taflhall::server
