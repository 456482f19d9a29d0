#pragma once

#include "core/board/profile.hpp"
#include "server/pictures/drawing/drawing.hpp"

/// The empty boards, as clients/web/src/board/surfaces.tsx draws them.
namespace taflhall::drawing {

/// The side of one square.
inline constexpr int unit = 100;

Place centre_of(core::Square square, int board_size);

/// Lines scratched into a slab of slate.
Drawing draw_slate(const core::Profile& profile);

/// After the yew board from Ballinderry: peg holes, arcs at the corners, a ringed centre.
Drawing draw_ballinderry(int board_size);

}  // namespace taflhall::drawing
