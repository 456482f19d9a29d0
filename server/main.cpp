#include <csignal>
#include <cstdio>

#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/moderation.hpp"
#include "server/net/probe.hpp"
#include "server/settings.hpp"
#include "server/site/site.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/postgresql/transfer.hpp"

namespace taflhall {
namespace {

void prepare_process() {
  // A closed socket or a file at its size limit is then a failed write, not the end.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  // Each connection is a file, and the usual soft limit is only 1,024.
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

hall::Time wall_clock() {
  return std::chrono::floor<hall::Duration>(std::chrono::system_clock::now());
}

void serve(const Settings& settings) {
  start_logging(settings.log);
  Metrics metrics;
  net::Loop loop;
  const store::Post post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

  net::Server server(loop, settings.net);
  std::optional<store::DataFolder> folder;
  store::Location location{{}, settings.database};
  if (!location.is_shared())
    location.file = store::database_file(folder.emplace(settings.data).path());
  store::Store store(location, post, [&metrics](auto took) { metrics.time_commit(took); });
  hall::Services services{store, metrics, wall_clock, post, settings.hall};
  services.settings.is_loopback = server.is_loopback();
  hall::Hall hall(services);
  site::Site site(settings.site, services, hall);

  server.serve(site);
  loop.every(hall::Hall::tick_period, [&] { hall.tick(); });
  loop.on_stop_signal([&] {
    spdlog::info("stopping");
    server.shut_down([&] { loop.stop(); });
  });

  spdlog::info("taflhall {} keeps its games in {}", TAFLHALL_VERSION,
               folder ? folder->path().string() : location.name());
  if (server.is_loopback())
    spdlog::info("only this computer can connect; to let friends in, start with --host 0.0.0.0");
  fmt::print("listening on {}\n", server.url());
  std::fflush(stdout);
  loop.run();
}

store::Location existing_store(const Settings& settings) {
  if (!settings.database.empty()) return {{}, settings.database};
  return {store::existing_database_file(settings.data)};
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

void perform(const Settings& settings) {
  if (!settings.database.empty() &&
      (settings.task == Task::back_up || settings.task == Task::restore))
    throw std::runtime_error(
        "backup and restore are for SQLite. With --database, use pg_dump and pg_restore.");
  switch (settings.task) {
    case Task::serve: return serve(settings);
    case Task::back_up:
      store::back_up(settings.data, settings.backup_file);
      return fmt::print("backed up to {}\n", settings.backup_file.string());
    case Task::restore:
      if (const auto aside = store::restore(settings.data, settings.backup_file)) {
        fmt::print("the data that was there is now in {}\n", aside->string());
      }
      return fmt::print("restored {}\n", settings.backup_file.string());
    case Task::reset_password:
      return fmt::print("{}\n", reset_password(existing_store(settings), settings.player));
    case Task::ban:
    case Task::unban:
      return fmt::print("{}\n", set_banned(existing_store(settings), settings.player,
                                           settings.task == Task::ban));
    case Task::transfer: return transfer(settings);
    case Task::check_health:
      if (const unsigned status = net::probe(settings.net, "/healthz"); status != 200) {
        throw std::runtime_error(
            fmt::format("/healthz answered {}. See the server's log.", status));
      }
      return fmt::print("ok\n");
  }
}

}  // namespace
}  // namespace taflhall

int main(int argc, char** argv) {
  try {
    const auto settings = taflhall::read_settings(argc, argv);
    if (!settings) return settings.error().code;
    taflhall::prepare_process();
    taflhall::perform(*settings);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "taflhall-server: %s\n", failure.what());
    return 1;
  }
}
