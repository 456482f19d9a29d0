#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// A picture as a list of shapes, from which both its SVG and its PNG are made. It has no text, so
/// neither needs a font.
namespace taflhall::drawing {

struct Paint {
  std::uint32_t rgb = 0;
  double opacity = 1;
  /// Makes a fill a sheen, which darkens to this colour away from its highlight.
  std::optional<std::uint32_t> shade;
};

/// Where a sheen's highlight is and how far it reaches, as shares of the shape's bounding box.
inline constexpr double sheen_x = 0.35;
inline constexpr double sheen_y = 0.28;
inline constexpr double sheen_radius = 0.8;

struct Shape {
  std::string path;  // SVG's path data, with only M, L, H, V, Q, Z, h, v and a
  std::optional<Paint> fill;
  std::optional<Paint> stroke;  // with round ends and joins
  double stroke_width = 2;
};

/// Where a figure's origin goes, and how the figure is turned and scaled about it.
struct Place {
  double x = 0;
  double y = 0;
  double degrees = 0;
  double scale = 1;
};

/// Shapes that are drawn once at each place.
struct Figure {
  std::vector<Shape> shapes;
  std::vector<Place> places{Place{}};
};

/// A square, from `-margin` to `span + margin` both ways. Later figures cover earlier ones.
struct Drawing {
  int span = 0;
  int margin = 0;
  std::vector<Figure> figures;

  [[nodiscard]] int extent() const { return span + 2 * margin; }
};

}  // namespace taflhall::drawing
