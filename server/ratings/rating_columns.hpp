#pragma once

#include <cmath>

#include "server/ratings/glicko.hpp"
#include "server/store/sql.hpp"

/// A rating's numbers are stored as whole billionths, which every database keeps exactly.
namespace taflhall::server {

inline constexpr double parts_in_one = 1e9;

inline std::int64_t to_parts(double number) { return std::llround(number * parts_in_one); }

inline double number_at(const store::Row& row, std::size_t column) {
  return static_cast<double>(row.integer(column)) / parts_in_one;
}

/// The row begins with the value, the deviation and the volatility.
inline glicko::Rating rating_at_start_of(const store::Row& row) {
  return {number_at(row, 0), number_at(row, 1), number_at(row, 2)};
}

}  // namespace taflhall::server
