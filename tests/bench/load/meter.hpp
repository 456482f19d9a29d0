#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include "tests/bench/load/failure.hpp"

/// Time, and what another process has used.
namespace taflhall::bench {

using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;

inline double ms_since(Time start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// User and system time of all its threads, past and present.
inline double cpu_us(int pid) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
    fail("cannot read the CPU clock of process {}", pid);
  return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

inline double resident_kb(int pid) {
  std::ifstream rollup(fmt::format("/proc/{}/smaps_rollup", pid));
  for (std::string line; std::getline(rollup, line);)
    if (line.starts_with("Rss:")) return std::stod(line.substr(4));
  fail("cannot read the memory of process {}", pid);
}

inline double quantile(std::vector<double> samples, double share) {
  if (samples.empty()) fail("nothing was measured");
  std::sort(samples.begin(), samples.end());
  const auto rank = static_cast<std::size_t>(share * static_cast<double>(samples.size()));
  return samples[std::min(rank, samples.size() - 1)];
}

}  // namespace taflhall::bench
