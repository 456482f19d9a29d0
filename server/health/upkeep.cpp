#include "server/health/upkeep.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "server/http/responses.hpp"
#include "server/maintenance/backup.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {
namespace {

using store::Role;

Permitted<std::optional<std::int64_t>> last_download(const Officer& officer) {
  return officer.sql.query("SELECT max(made_ms) FROM backup_tickets", {}).at(0).integer_or_null(0);
}

/// Uses it up. It is good only while its admin still is one.
bool redeem(store::Sql& sql, const std::string& hash, Time oldest) {
  return sql.execute(
             "UPDATE backup_tickets SET hash = '' WHERE hash = ?1 AND made_ms >= ?2 "
             "AND (SELECT role FROM players WHERE id = player AND banned = 0) = ?3",
             {hash, to_ms(oldest), static_cast<int>(Role::admin)}) > 0;
}

}  // namespace

Upkeep::Upkeep(Services& services, http::Routes& routes, Accounts& accounts,
               std::function<Metrics::Levels()> levels)
    : services_(services),
      accounts_(accounts),
      levels_(std::move(levels)),
      started_(services.wall()) {
  services.operations.add(this, &Upkeep::health);
  services.operations.add(this, &Upkeep::request_backup);
  // The ticket is all that it needs.
  routes.get("/api/backup/*", std::bind_front(&Upkeep::download, this), http::Needs::nothing);
}

Task<protocol::ServerHealth> Upkeep::health(const Actor& actor,
                                            const protocol::GetHealth& /*request*/) {
  const auto downloaded_ms = co_await staff_.read(actor.player.id, Role::admin, &last_download);
  const auto written = co_await services_.store.database.probe().or_none();
  const Metrics::Levels levels = levels_();
  protocol::ServerHealth health{
      .version = services_.settings.version,
      .started_ms = to_ms(started_),
      .store = services_.store.database.is_shared() ? "postgresql" : "sqlite",
      .writable = written.has_value(),
      .corrupt = levels.is_store_corrupt,
      .damaged_games = static_cast<std::int64_t>(levels.games_damaged),
      .connections = static_cast<std::int64_t>(levels.connections),
      .online = static_cast<std::int64_t>(levels.players_online),
      .unfinished_games = static_cast<std::int64_t>(levels.games_unfinished),
      .downloaded_ms = downloaded_ms};
  if (const auto made = services_.metrics.latest_backup()) health.backup_ms = to_ms(Time(*made));
  co_return health;
}

Task<protocol::BackupTicket> Upkeep::request_backup(const Actor& actor,
                                                    const protocol::RequestBackup& request) {
  co_await staff_.check(actor.player.id, Role::admin);
  co_await accounts_.authenticate_self(actor, request.password);
  // Stored, since the download may come to another node.
  const auto issue = [ticket = random_token()](const Officer& officer) {
    officer.sql.perform(
        "INSERT INTO backup_tickets (player, hash, made_ms) VALUES (?1, ?2, ?3) "
        "ON CONFLICT (player) DO UPDATE SET hash = ?2, made_ms = ?3",
        {officer.self.id, hash_token(ticket), officer.now_ms});
    officer.log({"request_backup"});
    return Permitted<protocol::BackupTicket>(protocol::BackupTicket{"api/backup/" + ticket});
  };
  co_return co_await staff_.write(actor.player.id, Role::admin, issue);
}

Task<net::HttpResponse> Upkeep::download(const http::Request& request) {
  if (request.is_head) co_return http::wrong_method("/api/backup", "GET");
  const auto use_ticket = [hash = hash_token(request.wildcard),
                           oldest = services_.wall() - ticket_lifetime](store::Sql& sql) {
    return redeem(sql, hash, oldest);
  };
  const bool is_good = co_await services_.store.database.write(use_ticket);
  if (!is_good) throw Refusal(ErrorCode::forbidden, {"error.bad_link"});

  const auto copy = [location = services_.store.database.location(),
                     &is_stopping = is_stopping_]() -> std::string {
    try {
      return store::back_up_for_download(location, is_stopping).string();
    } catch (const std::exception& failure) {
      spdlog::error("{}", failure.what());
      return "";
    }
  };
  const std::string file = co_await thread_.run(copy);
  if (file.empty()) throw Refusal(ErrorCode::unavailable, {"error.backup_failed"});
  const std::string name =
      fmt::format("taflhall-{:%Y%m%d-%H%M%S}.sqlite3", fmt::gmtime(to_ms(services_.wall()) / 1000));
  net::HttpResponse response = http::download("application/vnd.sqlite3", name, "");
  response.spent_file = file;
  co_return response;
}

}  // namespace taflhall::server
