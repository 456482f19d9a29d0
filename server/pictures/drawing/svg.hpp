#pragma once

#include <string_view>

#include "server/pictures/drawing/drawing.hpp"

namespace taflhall::drawing {

/// `pixels` wide and high, unless a page says otherwise. `title` is plain text, for screen readers.
std::string to_svg(const Drawing& drawing, int pixels, std::string_view title);

}  // namespace taflhall::drawing
