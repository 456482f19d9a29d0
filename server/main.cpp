#include <csignal>
#include <cstdio>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/settings.hpp"
#include "server/site/site.hpp"
#include "server/store/data_folder.hpp"

namespace taflhall {
namespace {

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("taflhall"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
  std::signal(SIGPIPE, SIG_IGN);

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
  net::Loop loop;
  const store::Post post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

  net::Server server(loop, settings.net);
  const store::DataFolder folder(settings.data);
  store::Store store(store::database_file(folder.path()), post);
  hall::Hall hall({store, wall_clock, post, {.is_loopback = server.is_loopback()}});
  site::Site site(hall);

  server.serve(site);
  loop.every(hall::Hall::tick_period, [&] { hall.tick(); });
  loop.on_stop_signal([&] {
    spdlog::info("stopping");
    server.shut_down([&] { loop.stop(); });
  });

  spdlog::info("taflhall {} keeps its games in {}", TAFLHALL_VERSION, folder.path().string());
  if (server.is_loopback()) {
    spdlog::info("only this computer can connect; to let friends in, start with --host 0.0.0.0");
  }
  fmt::print("listening on {}\n", server.url());
  std::fflush(stdout);
  loop.run();
}

}  // namespace
}  // namespace taflhall

int main(int argc, char** argv) {
  try {
    const auto settings = taflhall::read_settings(argc, argv);
    if (!settings) return settings.error().code;
    taflhall::prepare_process();
    taflhall::serve(*settings);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "taflhall-server: %s\n", failure.what());
    return 1;
  }
}
