#pragma once

#include "clients/cli/term/console.hpp"
#include "clients/cli/view/position.hpp"

namespace taflhall::cli {

/// What to point out on a board. Each has a mark of its own, so none depends on colour.
struct Highlights {
  std::optional<protocol::PlayedMove> last;
  std::string selected;
  std::vector<std::string> reachable;
  std::vector<std::string> fatal;
};

/// The last two make room in a small window.
struct BoardForm {
  bool is_flipped = false;
  bool is_narrow = false;  // two columns a square, and numbers on the left only
  bool is_short = false;   // letters along the top only
};

Block draw_board(const protocol::Variant& variant, const Position& position,
                 const Highlights& highlights, const Display& display, BoardForm form = {});

/// What each piece and mark on this variant's board means, a line for each.
Block draw_legend(const protocol::Variant& variant, const Display& display);

}  // namespace taflhall::cli
