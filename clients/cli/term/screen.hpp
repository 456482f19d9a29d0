#pragma once

#include "clients/cli/base/time.hpp"
#include "clients/cli/term/alternate_screen.hpp"
#include "clients/cli/term/console.hpp"

namespace taflhall::cli {

/// The whole window, drawn in place: a picture, and under it the line that is being typed. While
/// it exists, what the console is given goes into its notes, for the picture to show.
class Screen {
 public:
  /// Gives at most as many rows as the size has.
  using Picture = std::function<Block(WindowSize)>;

  /// Only if the console `can_hold_screen`.
  Screen(Console& console, Picture picture);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// Sends only the rows that have changed.
  void paint(const std::string& prompt, std::string_view before_cursor,
             std::string_view after_cursor);

  /// Makes the next painting a whole one.
  void forget() { rows_.clear(); }

  /// How long a caller may wait between paintings: the signal of a resize can miss its wait.
  static Instant next_look() { return now() + std::chrono::seconds(1); }

 private:
  Console& console_;
  Picture picture_;
  AlternateScreen alternate_;
  std::vector<std::string> rows_;  // as they were last sent
  int cursor_column_ = 0;
};

}  // namespace taflhall::cli
