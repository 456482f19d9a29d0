#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

enum class Criterion : std::uint8_t {
  buchholz,
  head_to_head,
  sonneborn_berger,
  shortest_win,
  seed
};

/// What puts a row ahead of the next, which has the same points. The figures are in points, in
/// moves, or a seed from 1.
struct TieBreak {
  Criterion by{};
  double own = 0;
  std::optional<double> next;  // none if they have no win
};

struct Standing {
  int entrant = 0;
  int rank = 0;  // from 1, and shared by those whom nothing separates
  int halves = 0;
  int played = 0;                          // games that have a score
  std::optional<double> buchholz;          // in a Swiss
  std::optional<double> sonneborn_berger;  // in a table
  std::optional<int> shortest_win;
  std::optional<TieBreak> tie_break;
  bool advances = false;  // from a group
};

struct Table {
  int group = 0;
  std::vector<Standing> rows;
};

/// Everyone, in order. After groups, the finalists come first and the points are of both stages. A
/// knockout ranks by how far each came.
std::vector<Standing> standings(const Competition& competition);

/// Each group and then, once it is paired, the final. None unless there are groups.
std::vector<Table> group_tables(const Competition& competition);

}  // namespace taflhall::core::pairing
