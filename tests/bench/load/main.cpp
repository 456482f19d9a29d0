// The load generator behind ./run bench. It prints a workload's figures as a line of JSON.
#include <sys/prctl.h>

#include "tests/bench/load/workloads.hpp"

int main(int argc, char** argv) try {
  using namespace taflhall::bench;
  const std::map<std::string_view, Figures (*)(const Options&)> workloads{
      {"moves", run_moves},         {"paced", run_paced},     {"idle", run_idle},
      {"reconnect", run_reconnect}, {"archive", run_archive}, {"spectators", run_spectators}};
  if (argc < 2 || !workloads.contains(argv[1]))
    fail("Usage: load moves|paced|idle|reconnect|archive|spectators NAME=NUMBER...");
  // A timer that fired late would count as the server's latency.
  prctl(PR_SET_TIMERSLACK, 1UL);
  char separator = '{';
  for (const auto& [name, value] : workloads.at(argv[1])(Options({argv + 2, argv + argc}))) {
    fmt::print(R"({}"{}":{})", separator, name, value);
    separator = ',';
  }
  fmt::print("}}\n");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
