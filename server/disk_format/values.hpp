#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

/// What is written to disk about games. This folder cannot include protocol/, so no change to a
/// message can change it. These are stored for good: add to them, but change nothing.
namespace taflhall::stored {

/// Keyed by a side's name, such as "attackers" or "gold".
template <class T>
using BySide = std::map<std::string, T, std::less<>>;

struct Player {
  std::string id;  // empty in an imported game
  std::string name;
  std::optional<bool> registered;
  std::optional<std::int64_t> rating;  // in a rated game: as it was at the start
  std::optional<bool> bot;
  std::optional<int> computer;      // the level, if this is the server's own opponent
  std::optional<bool> provisional;  // of the rating
};

struct Setup {
  std::string position;
  std::string turn;
  std::optional<BySide<int>> hand;
};

/// A bank of time for the whole game, which each move adds to.
struct IncrementClock {
  std::int64_t initial_ms = 0;
  std::int64_t increment_ms = 0;
  std::optional<std::int64_t> max_move_ms;
  std::optional<std::int64_t> byoyomi_ms;  // of each period
  std::optional<int> periods;
};

/// The same time for every move, for correspondence.
struct PerMoveClock {
  std::int64_t per_move_ms = 0;
};

using TimeControl = std::variant<IncrementClock, PerMoveClock>;

enum class Proposal { draw, takeback, rematch };

/// A run of rematches.
struct Series {
  std::int64_t number = 0;  // of this game, from 1
  BySide<double> score;     // of whoever has that side now
};

/// Where in a tournament a game belongs.
struct Fixture {
  std::string tournament;
  std::string name;
  int round = 0;
  int pairing = 0;
  int leg = 0;
};

}  // namespace taflhall::stored
