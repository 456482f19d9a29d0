#pragma once

#include "server/services/quota.hpp"
#include "server/tournaments/logs.hpp"
#include "server/tournaments/roster.hpp"

namespace taflhall::server::tournament {

/// Entering a tournament, and withdrawing from it.
class TakingPart {
 public:
  /// Each can bring 46 games at once, which must fit in Rooms::max_listed_by_player.
  static constexpr std::int64_t unfinished_by_player = 8;
  static constexpr Rate entries_by_address{500, std::chrono::seconds(10)};

  TakingPart(Services& services, Logs& logs, Roster& roster);

  Task<protocol::Ok> join(const Actor& actor, const protocol::JoinTournament& request);
  Task<protocol::Ok> leave(const Actor& actor, const protocol::LeaveTournament& request);

 private:
  const Services& services_;
  Logs& logs_;
  Roster& roster_;
  Quota entries_{services_, entries_by_address, {"error.too_many_entries"}};
};

}  // namespace taflhall::server::tournament
