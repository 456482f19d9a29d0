#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace taflhall::bench {

/// What the command line asks for. A limit of 0 is no limit.
struct Terms {
  std::array<std::string, 2> commands;
  std::vector<std::string> variants;
  int games = 40;
  int move_ms = 0;
  int clock_ms = 0;
  int pause_ms = 0;
  int max_plies = 0;
  int jobs = 1;
  std::uint64_t seed = 1;
  std::optional<std::pair<double, double>> sprt;  // the two hypotheses, in Elo
  std::string log;
};

}  // namespace taflhall::bench
