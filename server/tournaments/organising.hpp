#pragma once

#include "server/services/quota.hpp"
#include "server/tournaments/logs.hpp"
#include "server/tournaments/roster.hpp"

namespace taflhall::server::tournament {

bool may_organise(const protocol::Player& player, const Settings& settings);

/// The organiser's requests.
class Organising {
 public:
  static constexpr std::int64_t unfinished_by_organiser = 20;
  static constexpr Rate new_tournaments_by_address{30, std::chrono::minutes(10)};
  static constexpr Rate invitations_by_organiser{200, std::chrono::minutes(1)};

  Organising(Services& services, Logs& logs, Roster& roster);

  Task<protocol::Tournament> create(const Actor& actor, const protocol::CreateTournament& request);
  Task<protocol::Ok> start(const Actor& actor, const protocol::StartTournament& request);
  Task<protocol::Ok> pause(const Actor& actor, const protocol::PauseTournament& request);
  Task<protocol::Ok> cancel(const Actor& actor, const protocol::CancelTournament& request);
  Task<protocol::Ok> invite(const Actor& actor, const protocol::InviteToTournament& request);
  Task<protocol::Ok> add_entrant(const Actor& actor, const protocol::AddEntrant& request);
  Task<protocol::Ok> remove_entrant(const Actor& actor, const protocol::RemoveEntrant& request);
  Task<protocol::Ok> adjudicate(const Actor& actor, const protocol::Adjudicate& request);

 private:
  /// These two refuse anyone but its organiser.
  Task<Snapshot> load_own(const Actor& actor, const std::string& id);
  Task<protocol::Ok> change_own(const Actor& actor, std::string id, Logs::Decide decide);

  Services& services_;
  Logs& logs_;
  Roster& roster_;
  Quota new_tournaments_{services_, new_tournaments_by_address, {"error.too_many_new_tournaments"}};
  Quota invitations_{services_, invitations_by_organiser, {"error.too_many_invitations_sent"}};
};

}  // namespace taflhall::server::tournament
