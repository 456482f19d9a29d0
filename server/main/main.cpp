#include <cstdio>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/app/app.hpp"
#include "server/explorer/archives/add_archive.hpp"
#include "server/http/site.hpp"
#include "server/main/flags.hpp"
#include "server/main/process.hpp"
#include "server/maintenance/backup.hpp"
#include "server/maintenance/backup_rota.hpp"
#include "server/maintenance/check.hpp"
#include "server/maintenance/healthcheck.hpp"
#include "server/maintenance/player_commands.hpp"
#include "server/maintenance/transfer.hpp"
#include "server/migrations/migrations.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace taflhall {
namespace {

Task<> say_how_to_make_an_admin(store::Database& database, std::string store_flag) {
  const auto find = [](store::Sql& sql) {
    return server::AccountTable::staff_from(sql, store::Role::admin);
  };
  const std::vector<std::string> admins = co_await database.read(find);
  if (admins.empty())
    spdlog::info(
        "there is no admin yet; register in the browser, then run: taflhall-server grant NAME "
        "admin {}",
        store_flag);
}

void serve(const Settings& settings) {
  if (!settings.database.empty() && !settings.backups.folder.empty())
    throw std::runtime_error("--backup-dir is for SQLite. With --database, schedule pg_dump.");
  Metrics metrics;
  net::Loop loop;
  const Post post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

  net::Server listener(loop, settings.net);
  std::optional<store::DataFolder> folder;
  store::Location location{{}, settings.database};
  if (!location.is_shared())
    location.file = store::database_file(folder.emplace(settings.data).path());
  store::migrate(location);
  store::Store store(location, post, [&metrics](auto took) { metrics.time_commit(took); });
  server::Services services{store, metrics, running_time, post, settings.features};
  services.settings.is_loopback = listener.is_loopback();
  server::App app(services);
  http::Site site(settings.site, app.routes,
                  std::bind_front(&server::Connections::accept, &app.connections), metrics,
                  running_time);
  site.send_players_away_while([&app] { return app.is_cut_off(); });
  listener.serve(site);
  std::optional<store::BackupRota> backups;
  if (folder && !settings.backups.folder.empty())
    backups.emplace(settings.backups, folder->path(), store.database.secret(), metrics);

  loop.every(Timers::tick_period, [&] { app.tick(); });
  loop.on_stop_signal([&] {
    spdlog::info("stopping");
    listener.shut_down([&] { loop.stop(); });
  });

  spdlog::info("taflhall {} keeps its games in {}", TAFLHALL_VERSION,
               folder ? folder->path().string() : location.name());
  if (listener.is_loopback())
    spdlog::info("only this computer can connect; to let friends in, start with --host 0.0.0.0");
  detach(say_how_to_make_an_admin(store.database,
                                  folder ? "--data " + folder->path().string() : "--database URL"));
  fmt::print("listening on {}\n", listener.url());
  std::fflush(stdout);
  loop.run();
}

store::Location existing_store(const Settings& settings) {
  store::Location location{{}, settings.database};
  if (!location.is_shared()) location.file = store::existing_database_file(settings.data);
  return location;
}

store::Role role_named(std::string_view name) {
  if (name.empty()) return store::Role::none;
  return name == "admin" ? store::Role::admin : store::Role::moderator;
}

void transfer(const Settings& settings) {
  if (settings.database.empty())
    throw std::runtime_error("name the database to fill with --database.");
  const auto rows = store::transfer(
      settings.data, settings.database, [](const store::TransferProgress& progress) {
        const bool is_rewritten = isatty(STDERR_FILENO) != 0 && progress.copied < progress.total;
        fmt::print(stderr, "{}: {} of {}{}", progress.table, progress.copied, progress.total,
                   is_rewritten ? '\r' : '\n');
      });
  fmt::print("transferred {} rows, and every table's count agrees\n", rows);
}

void check(const Settings& settings) {
  const auto location = settings.backup_file.empty()
                            ? existing_store(settings)
                            : store::Location{std::filesystem::absolute(settings.backup_file)};
  const auto totals =
      store::check_store(location, [](const std::string& fault) { fmt::print("{}\n", fault); });
  fmt::print("games: {}, events: {}, faults: {}\n", totals.games, totals.events, totals.faults);
  std::fflush(stdout);
  if (totals.faults > 0) throw std::runtime_error(location.name() + " is damaged.");
}

/// Like the server, it makes the store if there is none.
store::Location migrated_store(const Settings& settings) {
  store::Location location{{}, settings.database};
  std::optional<store::DataFolder> held;
  if (!location.is_shared()) {
    location.file = store::database_file(settings.data);
    if (!std::filesystem::exists(location.file) ||
        store::is_outdated(*location.open(store::Access::read)))
      held.emplace(settings.data);
  }
  store::migrate(location);
  return location;
}

void add_archive(const Settings& settings) {
  const auto totals = server::explorer::add_archive(
      settings.archive_file, settings.variant, [&] { return migrated_store(settings); },
      [](const std::string& line) { fmt::print(stderr, "{}\n", line); });
  fmt::print("added: {}, there already: {}, with no moves: {}, faults: {}\n", totals.added,
             totals.known, totals.unplayed, totals.faults);
  std::fflush(stdout);
  if (totals.faults > 0)
    throw std::runtime_error(
        "the games with faults were left out. Mend them, and add the file again.");
}

void perform(const Settings& settings) {
  start_logging(settings.log);
  if (!settings.database.empty() &&
      (settings.subcommand == Subcommand::back_up || settings.subcommand == Subcommand::restore))
    throw std::runtime_error(
        "backup and restore are for SQLite. With --database, use pg_dump and pg_restore.");
  switch (settings.subcommand) {
    case Subcommand::serve: return serve(settings);
    case Subcommand::back_up:
      store::back_up(settings.data, settings.backup_file);
      return fmt::print("backed up to {}\n", settings.backup_file.string());
    case Subcommand::restore:
      if (const auto aside = store::restore(settings.data, settings.backup_file)) {
        fmt::print("the data that was there is now in {}\n", aside->string());
      }
      return fmt::print("restored {}\n", settings.backup_file.string());
    case Subcommand::reset_password:
      return fmt::print("{}\n", reset_password(existing_store(settings), settings.player));
    case Subcommand::ban:
    case Subcommand::unban:
      return fmt::print("{}\n", set_banned(existing_store(settings), settings.player,
                                           settings.subcommand == Subcommand::ban));
    case Subcommand::set_role:
      return fmt::print(
          "{}\n", set_role(existing_store(settings), settings.player, role_named(settings.role)));
    case Subcommand::add_archive: return add_archive(settings);
    case Subcommand::transfer: return transfer(settings);
    case Subcommand::check: return check(settings);
    case Subcommand::check_health:
      return fmt::print("{}\n", check_health(settings.net.host, settings.net.port));
  }
}

}  // namespace
}  // namespace taflhall

int main(int argc, char** argv) {
  try {
    const auto settings = taflhall::read_settings(argc, argv);
    if (!settings) return settings.error().code;
    if (settings->subcommand == taflhall::Subcommand::serve)
      taflhall::restart_with_tuned_heap(argv);
    taflhall::prepare_process();
    taflhall::perform(*settings);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "taflhall-server: %s\n", failure.what());
    return 1;
  }
}
