#pragma once

#include <string>

#include <fmt/format.h>

/// Path data for the plain shapes.
namespace taflhall::drawing {

inline std::string square_path(double left, double top, double side) {
  return fmt::format("M{0:g} {1:g}h{2:g}v{2:g}h{3:g}Z", left, top, side, -side);
}

inline std::string circle_path(double radius) {
  return fmt::format("M{0:g} 0a{1:g} {1:g} 0 1 0 {2:g} 0a{1:g} {1:g} 0 1 0 -{2:g} 0Z", -radius,
                     radius, 2 * radius);
}

/// A stroke of it is a disc.
inline std::string dot_path(double x, double y) { return fmt::format("M{:.1f} {:.1f}h0.1", x, y); }

}  // namespace taflhall::drawing
