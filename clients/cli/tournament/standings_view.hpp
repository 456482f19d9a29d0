#pragma once

#include "clients/cli/term/display.hpp"
#include "protocol/messages.hpp"

/// `me` is the id of the player who is looking.
namespace taflhall::cli {

/// Every table, with what decided each tie. Before the start, the entrants.
Block draw_standings(const protocol::Tournament& tournament, const std::string& me,
                     const Display& display);

/// In at most `rows` rows: the top of the player's own table, and their place in it.
Block draw_own_standings(const protocol::Tournament& tournament, const std::string& me,
                         const Display& display, int rows);

}  // namespace taflhall::cli
