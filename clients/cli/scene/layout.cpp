#include "clients/cli/scene/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/term/fitting.hpp"
#include "clients/cli/view/game_view.hpp"

namespace taflhall::cli {
namespace {

constexpr int panel_gap = 3;
constexpr int least_panel_width = 28;
constexpr int most_seat_width = 34;
constexpr int rows_for_help = 8;
constexpr int least_rows_for_notes = 5;  // with fewer under the board, they go beside it

int width_beside(const Block& board, WindowSize size) {
  return size.columns - width_of(board) - panel_gap;
}

/// The roomiest board that leaves space for a panel beside it or, failing that, fits at all.
Block fitted_board(const Game& game, const Display& display, WindowSize size) {
  const int with_both_edges = game.variant.size + 2;
  BoardForm form{.is_short = size.rows - with_both_edges - 1 < rows_for_help};
  Block wide = draw_marked_board(game, form, display);
  if (width_beside(wide, size) >= least_panel_width) return wide;
  form.is_narrow = true;
  const Block narrow = draw_marked_board(game, form, display);
  const bool makes_room = width_beside(narrow, size) >= least_panel_width;
  return makes_room || width_of(wide) > size.columns ? narrow : wide;
}

Block draw_notes(const Scene& scene, Notes& notes, const Display& display, int rows) {
  return notes.draw(scene.heading ? scene.heading(display) : Block(), display, rows);
}

/// The players, then as many of the latest moves as leave room for `foot` at the bottom.
Block fill_panel(Block panel, const Game& game, const Block& foot, int rows) {
  const int room = rows - height_of(panel) - 1 - (foot.empty() ? 0 : height_of(foot) + 1);
  if (room > 0 && !game.history.empty()) {
    panel.emplace_back();
    append(panel, draw_history(game, room));
  }
  if (!foot.empty()) panel.resize(rows - height_of(foot));
  append(panel, foot);
  return panel;
}

/// Adds the status, and then the notes in whatever rows are left.
Block with_notes_below(Block top, const Scene& scene, Notes& notes, const Display& display,
                       int rows) {
  const int rows_for_status = std::max(rows - height_of(top) - 1, 1);  // an error needs a row
  append(top, first_rows(folded(scene.status, display.width), rows_for_status));
  const int room = rows - height_of(top);
  const Block below = draw_notes(scene, notes, display, room);
  if (!below.empty() && height_of(below) < room) top.emplace_back();
  append(top, below);
  return top;
}

Block with_panel(const Block& board, const Scene& scene, Notes& notes, const Display& display,
                 WindowSize size) {
  const int width = std::min(width_beside(board, size), display.width);
  Block panel = draw_players(scene.game, display, std::min(width, most_seat_width));
  const int rows_below = size.rows - height_of(board) - 1;
  const int rows_beside = height_of(board) - height_of(panel) - 1;
  const bool has_notes = rows_below < least_rows_for_notes && rows_beside > rows_below;
  const Block foot =
      has_notes ? draw_notes(scene, notes, display.narrowed_to(width), rows_beside) : Block();
  panel = fill_panel(std::move(panel), scene.game, foot, height_of(board));
  for (Line& line : panel) line = clipped(line, width);
  Block top = beside(board, panel, size.columns);
  if (!has_notes) return with_notes_below(std::move(top), scene, notes, display, size.rows);
  append(top, first_rows(folded(scene.status, display.width), size.rows - height_of(top)));
  return top;
}

}  // namespace

Block lay_out(const Scene& scene, Notes& notes, const Display& display, WindowSize size) {
  Block top = fitted_board(scene.game, display, size);
  if (width_beside(top, size) >= least_panel_width && height_of(top) < size.rows)
    return with_panel(top, scene, notes, display, size);

  const Block names = draw_names(scene.game, display, std::min(size.columns, most_seat_width));
  constexpr int status_and_note = 2;
  if (width_of(top) > size.columns ||
      height_of(top) + height_of(names) + status_and_note > size.rows) {
    const Block least = draw_marked_board(scene.game, {.is_narrow = true, .is_short = true}, {});
    const std::string plea =
        fmt::format("Enlarge the window to {}x{} to see the board.",
                    width_of(least) + panel_gap + least_panel_width, height_of(least) + 2);
    top = wrapped(plea, size.columns, strong);
  }
  append(top, names);
  return with_notes_below(std::move(top), scene, notes, display, size.rows);
}

void leave_behind(const Scene& scene, Console& console) {
  // However small the window, the board is printed: now it can scroll.
  const int side = scene.game.variant.size;
  const WindowSize window = window_size();
  const WindowSize size{std::max(window.columns, 2 * side + 4),
                        std::max(window.rows - 1, side + 1 + rows_for_help)};
  Notes none;
  Block picture = lay_out(scene, none, console.display(), size);
  picture.insert(picture.begin(), Line{});
  console.show(picture);
}

}  // namespace taflhall::cli
