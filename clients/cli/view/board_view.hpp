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

Block draw_board(const protocol::Variant& variant, const Position& position,
                 const Highlights& highlights, const Display& display);

/// What each piece and mark on this variant's board means, a line for each.
Block draw_legend(const protocol::Variant& variant, const Display& display);

}  // namespace taflhall::cli
