#pragma once

#include <fmt/format.h>

#include "clients/cli/view/board_view.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The help that a script gets: how to move, and those of a table of commands that have help,
/// beside a key to the board.
template <class Commands>
Block draw_help(const Game& game, const Commands& commands, const Display& display) {
  Block rows{Line{{"d1-d3", strong}, {"move a piece; D1 D3 and d1d3 work too"}}};
  if (game.state.hand) rows.push_back({{"d4", strong}, {"place a piece from your hand"}});
  for (const auto& command : commands) {
    if (command.help.empty()) continue;
    rows.push_back({{fmt::format("{} {}", command.name, command.argument), strong},
                    {std::string(command.help)}});
  }
  return beside(indented(tabulated(rows)), draw_legend(game.variant, display), display.width);
}

}  // namespace taflhall::cli
