#pragma once

#include "clients/cli/term/console.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// What a screen shows.
struct Scene {
  const Game& game;
  Block status;  // under the board, and never covered
  Page heading;  // above the messages, and covered like them by an open page
};

/// Fits the board, the players, the latest moves and the notes into a window. The board gives way
/// to nothing: a large one is drawn tighter and gets the notes beside it.
Block lay_out(const Scene& scene, Notes& notes, const Display& display, WindowSize size);

/// Prints the scene as ordinary output, to stay on the terminal once the screen has gone.
void leave_behind(const Scene& scene, Console& console);

}  // namespace taflhall::cli
