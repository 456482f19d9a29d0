#pragma once

#include <span>

#include "clients/cli/play/cribs.hpp"
#include "clients/cli/play/table.hpp"

/// What can be typed in a game. To add a command, add a row to the table in game_commands.cpp, and
/// name it in cribs.cpp for help and completion.
namespace taflhall::cli {

struct Seat {
  Table& table;
  Console& console;
  /// Puts a yes-or-no question. Empty when input is piped, and there is nobody to ask.
  std::function<bool(const std::string&)> confirm;
  bool stays = false;  // after the game, for a rematch
};

/// A line of input, taken apart.
struct Order {
  std::string word;  // the first, in lower case
  std::string rest;
  std::string text;       // both
  bool insisted = false;  // it ended in "!", which answers any question with yes
};

enum class Then { carry_on, leave };

/// The error says what the player did wrong.
using Outcome = tl::expected<Then, std::string>;

/// When a piped line is obeyed. A typed one never waits.
enum class Timing { at_once, once_begun, on_turn, on_turn_unless_insisted, on_offer, at_end };

struct GameCommand {
  std::string_view name;
  std::string_view argument;
  std::string_view help;  // in a script's help, which never changes; empty to keep it out
  Timing timing;
  Outcome (*run)(Seat&, const Order&);
};

std::span<const GameCommand> game_commands();

Order parse_order(std::string_view line);

/// Whatever is no command is taken for a move.
const GameCommand& command_for(const Order& order);

/// Runs a typed order at once, unless it is a watcher's and needs a seat.
Outcome obey(Seat& seat, const Order& order);

}  // namespace taflhall::cli
