#pragma once

#include <span>

#include "clients/cli/term/display.hpp"
#include "clients/cli/view/game.hpp"

/// What a player can ask to read beside a board, set close enough for a few rows.
namespace taflhall::cli {

/// A line of a terminal's help. Tab completes the commands that it names.
struct CribEntry {
  std::string_view typed;  // "say TEXT, mute"
  std::string_view meaning;
};

using Crib = std::span<const CribEntry>;

bool mentions(Crib crib, std::string_view command);

/// The crib, which must outlive the page, and a key to the board.
Page help_page(const protocol::Variant& variant, Crib crib);

/// The guide's words. Its diagrams would hide the board.
Page rules_page(protocol::Rules rules);

Page history_page(const Game& game);

}  // namespace taflhall::cli
