#pragma once

#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/scene/layout.hpp"

namespace taflhall::cli {

/// A board with no opponent to wait for, such as an analysis board or a puzzle.
class SoloBoard {
 public:
  virtual ~SoloBoard() = default;

  /// Shows the first position.
  virtual void begin() = 0;
  virtual Scene scene() const = 0;
  virtual Outlook& outlook() = 0;
  /// For the terminal to be left with. It may be empty.
  virtual std::string link() const = 0;

  /// These three are for a person at a terminal.
  virtual std::string advice() const = 0;
  virtual std::string prompt() const = 0;
  virtual std::vector<std::string> commands() const = 0;

  /// The order is empty if a person has pressed Enter alone.
  virtual Outcome obey(const Order& order) = 0;
  /// Deals with the next thing that happens, or returns when `input_fd` is readable.
  virtual void step(int input_fd, Instant deadline) = 0;
  /// Whether a script's next line must wait.
  virtual bool is_busy() const { return false; }
};

/// True if the player should be told so at once, rather than wait at a screen that is still.
inline bool is_cut_off(const Session& session, const Console& console) {
  return console.has_screen() && !session.is_online();
}

inline constexpr const char* cut_off_message = "That needs the server. Try again when it is back.";

/// Takes orders from the terminal or a pipe until they end.
void take_orders(SoloBoard& board, Console& console);

}  // namespace taflhall::cli
