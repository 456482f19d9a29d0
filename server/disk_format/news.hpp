#pragma once

#include <vector>

#include "server/disk_format/log_entry.hpp"
#include "words/phrase.hpp"

namespace taflhall::stored {

/// The circumstances of an entry in the feed, so that a consumer need not load the game. Players
/// are named by id.
struct News {
  std::vector<Player> players;       // side one's first; whoever is invited has the empty seat
  std::vector<std::string> present;  // those who were following the game
  std::string actor;                 // empty if the server did it
  std::optional<std::string> invited;
  std::string variant_name;
  std::optional<TimeControl> clock;
  bool was_waiting = false;
  bool is_rematch = false;
  std::string to_move;                        // empty unless the game goes on
  std::optional<std::int64_t> deadline_ms;    // theirs, in play time
  std::optional<std::int64_t> turn_ms;        // all that their turn allows
  std::optional<std::int64_t> away_until_ms;  // when any vacation of theirs ends
  std::optional<std::string> move;            // with any earlier steps of its turn
  std::optional<Proposal> offer;              // that was made or closed
  std::optional<Ended> ending;
  std::optional<std::string> rematch;
  std::optional<Fixture> fixture;
  std::optional<int> plies;                        // these two with a fixture
  std::optional<std::vector<std::string>> movers;  // those who have made a move
};

std::string to_json(const News& news);
/// None if it is empty or damaged.
std::optional<News> parse_news(std::string_view text);

/// What a notice says.
struct Said {
  std::string key;
  words::Args args;
};

std::string to_json(const Said& said);
std::optional<Said> parse_said(std::string_view text);

}  // namespace taflhall::stored
