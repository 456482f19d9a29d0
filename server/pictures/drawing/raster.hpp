#pragma once

#include "server/pictures/drawing/drawing.hpp"

namespace taflhall::drawing {

/// A square of pixels, row by row from the top, each a byte of red, green and blue.
struct Raster {
  static constexpr int channels = 3;

  int side = 0;
  std::vector<std::uint8_t> bytes;
};

Raster rasterise(const Drawing& drawing, int pixels);

std::string to_png(const Raster& raster);

}  // namespace taflhall::drawing
