#pragma once

#include "clients/cli/term/text.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// A player's id is their name.
inline protocol::Placing placed(int rank, const std::string& name, double points) {
  return {.rank = rank, .player{.id = name, .name = name}, .points = points, .played = 2};
}

/// In its first round, in which Astrid and Bran are playing their second game.
inline protocol::Tournament winter_cup() {
  return {.tournament = "cup",
          .name = "Winter Cup",
          .status = protocol::TournamentStatus::playing,
          .format = protocol::TournamentFormat::swiss,
          .variant = "brandubh",
          .clock = protocol::IncrementClock{300'000, 3000},
          .organiser{.id = "Orla", .name = "Orla", .registered = true},
          .entrants = 3,
          .round = 1,
          .rounds = 3,
          .seq = 10,
          .standings{placed(1, "Cian", 2), placed(2, "Astrid", 0.5), placed(2, "Bran", 0.5)},
          .pairings{{.number = 0,
                     .round = 1,
                     .players{"Astrid", "Bran"},
                     .legs{{.game = "g1", .points = std::vector{0.5, 0.5}}, {.game = "g2"}}},
                    {.number = 1, .round = 1, .players{"Cian"}}}};
}

inline std::string plain(const Block& block) {
  std::string text;
  for (const Line& line : block) {
    for (const Span& span : line) text += span.text;
    text += '\n';
  }
  return text;
}

}  // namespace taflhall::cli
