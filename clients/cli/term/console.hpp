#pragma once

#include <cstdio>
#include <functional>

#include "clients/cli/term/notes.hpp"

namespace taflhall::cli {

/// Zero if `fd` is no terminal.
int terminal_columns(int fd);

/// Of standard output, or 80x24 if it does not say.
WindowSize window_size();

/// Whether TERM names a terminal that obeys escape sequences.
bool terminal_is_capable();

/// All output goes through here, and nothing reaches a terminal that is not printable.
class Console {
 public:
  /// Adopts the user's locale. With `json`, standard output carries events and nothing else.
  explicit Console(bool json);

  Display display() const;

  /// Where sentences wrap. In a pipe they stay on one line, where grep can find them.
  int prose_width() const;

  /// Boards and commentary, which a script that reads events does not want.
  void show(const Block& block);
  void say(std::string_view paragraph, Style style = {});

  /// What the player asked to see, in either mode.
  void answer(const Block& block);
  void answer(Page page);

  /// A file's contents: byte for byte into a pipe or a file, and made printable for a terminal.
  void document(std::string_view bytes);

  /// A line on standard error.
  void warn(std::string_view message);

  /// A line on standard error that, on a terminal, the next one replaces. Empty to erase it.
  void progress(std::string_view message);

  /// A frame from the server, for scripts.
  void event(std::string frame);

  /// Lets a line editor take its half-typed line off the screen first.
  void before_output(std::function<void()> hook) { before_output_ = std::move(hook); }

  /// Whether input and output are a terminal that can be drawn on in place, and is ours to take.
  bool can_hold_screen() const { return can_hold_screen_; }
  bool has_screen() const { return has_screen_; }

  /// They include what was said before the screen began, which it would otherwise hide.
  Notes& notes() { return notes_; }

 private:
  friend class Screen;

  void set_has_screen(bool has_screen) { has_screen_ = has_screen; }
  /// True if a screen will show it, so that it must not be printed.
  bool note(const Block& block, Notes::Life life = Notes::Life::lasting);
  std::string render(const Line& line, std::FILE* stream) const;
  void print(const Block& block, std::FILE* stream);
  void write(std::string_view bytes, std::FILE* stream);

  bool json_;
  bool utf8_;
  bool can_hold_screen_;
  bool has_screen_ = false;
  Notes notes_;
  std::function<void()> before_output_;
};

}  // namespace taflhall::cli
