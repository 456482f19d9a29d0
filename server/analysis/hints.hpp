#pragma once

#include "server/analysis/searches.hpp"
#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Tells a player whose opponent is the computer what it would play in their place.
class Hints {
 public:
  static constexpr Duration time{1200};
  static constexpr std::uint64_t positions = 1'000'000;
  static constexpr Rate by_address{60, std::chrono::seconds(5)};

  Hints(Services& services, Rooms& rooms, SearchPool& pool);

  /// The hint comes as an event, since a slow reply would hold up the player's move behind it.
  Task<protocol::Ok> hint(const Actor& actor, const protocol::GetHint& request);

 private:
  Services& services_;
  Rooms& rooms_;
  SearchPool& pool_;
  Quota quota_{services_, by_address, {"error.too_many_hints"}};
  Searches searches_;
};

}  // namespace taflhall::server
