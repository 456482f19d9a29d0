#pragma once

#include "server/pictures/drawing/drawing.hpp"

namespace taflhall::drawing {

/// The pieces with that symbol, as clients/web/src/board/pieces.tsx draws them: first their
/// shadows, and then themselves.
std::vector<Figure> draw_pieces(char symbol, const std::vector<Place>& places);

}  // namespace taflhall::drawing
