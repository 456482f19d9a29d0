#pragma once

#include <atomic>

#include "server/accounts/accounts.hpp"
#include "server/http/routes.hpp"
#include "server/moderation/staff.hpp"

namespace taflhall::server {

/// What an admin can see of the server without a shell: its health, and a backup.
class Upkeep {
 public:
  static constexpr Duration ticket_lifetime = std::chrono::minutes(1);

  Upkeep(Services& services, http::Routes& routes, Accounts& accounts,
         std::function<Metrics::Levels()> levels);
  /// Abandons a backup that is under way.
  ~Upkeep() { is_stopping_ = true; }

  Task<protocol::ServerHealth> health(const Actor& actor, const protocol::GetHealth& request);
  Task<protocol::BackupTicket> request_backup(const Actor& actor,
                                              const protocol::RequestBackup& request);

 private:
  Task<net::HttpResponse> download(const http::Request& request);

  const Services& services_;
  Accounts& accounts_;
  std::function<Metrics::Levels()> levels_;
  Time started_;
  Staff staff_{services_};
  std::atomic<bool> is_stopping_ = false;
  BackgroundThread thread_{services_.post, /*max_queued=*/2, /*niceness=*/5};
};

}  // namespace taflhall::server
