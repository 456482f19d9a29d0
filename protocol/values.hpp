#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The values that messages are made of. Sides, squares, moves and positions are text here:
/// what they mean is core's business.
namespace taflhall::protocol {

inline constexpr int version = 1;

using RequestId = std::variant<std::int64_t, std::uint64_t, std::string>;

/// Keyed by a side's name, such as "attackers" or "gold".
template <class T>
using BySide = std::map<std::string, T, std::less<>>;

enum class Status { waiting, playing, over };

struct Player {
  std::string id;
  std::string name;
  std::optional<bool> registered;      // true, or absent for a guest
  std::optional<std::int64_t> rating;  // in a rated game: as it was at the start
  std::optional<bool> bot;             // true for a program that connects as a player does
  std::optional<int> computer;         // the level, if this is the server's own opponent
};

/// Either `initial_ms` with `increment_ms`, or `per_move_ms` for correspondence.
struct TimeControl {
  std::optional<std::int64_t> initial_ms;
  std::optional<std::int64_t> increment_ms;
  std::optional<std::int64_t> per_move_ms;
};

/// What can be offered. A challenge can only be declined: joining accepts it.
enum class Proposal { draw, takeback, rematch, challenge };

enum class Claimed { win, draw };

enum class Channel { players, spectators };

/// An empty seat holds nullopt.
using Seats = BySide<std::optional<Player>>;

struct Setup {
  std::string position;
  std::string turn;
  std::optional<BySide<int>> hand;
};

struct PlayedMove {
  std::string side;
  std::string move;
  std::vector<std::string> captures;
};

struct Result {
  std::optional<std::string> winner;
  std::string reason;
};

struct PieceKind {
  std::string symbol;  // as in a position: "t"
  std::string name;    // "attacker"
  std::string side;
};

struct SpecialSquares {
  std::vector<std::string> corners;
  std::vector<std::string> throne;
};

struct Variant {
  std::string id;
  std::string name;
  std::string family;  // "tafl" or "fidchell"
  int size = 0;
  std::vector<std::string> sides;
  std::vector<PieceKind> pieces;
  SpecialSquares special;
  Setup start;
  std::string summary;
  std::string rules;  // as a rules string, which a request may give in place of the id
};

/// A move that illustrates a rule, with the position before it.
struct Example {
  std::string position;
  PlayedMove played;
};

struct Topic {
  std::string title;
  std::string text;
  std::optional<Example> example;
};

/// Enough of a game to draw it small.
struct Glimpse {
  std::string position;
  std::string turn;
  std::int64_t ply = 0;
  std::optional<PlayedMove> last;
};

/// A game in a list.
struct GameCard {
  std::string game;
  std::string variant;
  Status status = Status::waiting;
  bool is_private = false;
  Seats players;
  std::int64_t created_ms = 0;
  std::optional<Result> result;
  std::optional<Glimpse> board;
  std::optional<Variant> custom;  // when the game's rules are not among the welcome's
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
  std::optional<Player> invited;  // while a challenge waits for them
};

/// The body of GET /api/games.
struct GamePage {
  std::vector<GameCard> games;
  std::optional<std::string> next;
};

struct ImportedGame {
  std::int64_t line = 0;
  std::string game;
  std::string variant;
  std::int64_t moves = 0;
};

struct ImportFault {
  std::int64_t line = 0;
  std::string message;
  std::vector<std::string> candidates;  // the variants that fit, if that is the trouble
};

/// The answer to POST /api/import.
struct ImportReport {
  std::vector<ImportedGame> games;
  std::vector<ImportFault> faults;
};

/// How a position stands for the first of the variant's sides.
struct Assessment {
  int score = 0;              // about 100 for a soldier
  double chances = 0;         // from 0, lost, to 1, won
  std::optional<int> win_in;  // plies to a forced win, for the side that the score favours
};

enum class Lapse { mistake, blunder };

struct TurningPoint {
  std::int64_t ply = 0;  // the number of moves before it
  std::string side;
  std::string move;
  std::string better;
  Lapse kind{};
};

struct RatingPoint {
  std::int64_t at_ms = 0;
  std::int64_t rating = 0;
};

/// One player in one variant.
struct Standing {
  Player player;
  std::string variant;
  std::int64_t rating = 0;
  bool provisional = false;
  std::int64_t games = 0;
  std::optional<std::vector<RatingPoint>> history;  // in a profile, oldest first
};

}  // namespace taflhall::protocol
