#pragma once

#include "clients/cli/term/display.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// Under headings, with each tournament once. Empty if there is none.
Block draw_tournaments(protocol::Tournaments lists, const Display& display);

/// Its name, its terms and how far it has come.
Block draw_heading(const protocol::Tournament& tournament, const Display& display);

/// That, with the organiser's words, the standings, the rulings and the games being played.
Block draw_tournament(const protocol::Tournament& tournament, const std::string& me,
                      const Display& display);

}  // namespace taflhall::cli
