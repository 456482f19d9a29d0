#pragma once

#include <exception>
#include <memory>

#include <histedit.h>

#include "clients/cli/term/input.hpp"
#include "clients/cli/term/screen.hpp"

namespace taflhall::cli {

/// libedit on the terminal. Whatever the console prints while a line is being typed goes above
/// that line, which is then drawn again with its cursor where it was. On a screen libedit only
/// edits, and the screen draws the line.
class LineEditor {
 public:
  /// Asked again whenever something has happened, so a prompt can follow the game.
  using Prompt = std::function<std::string()>;
  /// Gives the texts that could replace what stands before the cursor.
  using Completer = std::function<std::vector<std::string>(std::string_view)>;

  /// Whether there is a terminal to read from and one to draw on.
  static bool is_available();

  /// `screen` is null on a terminal that scrolls.
  LineEditor(Console& console, Screen* screen, Meanwhile meanwhile, Completer completer);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// Nullopt after Ctrl-C or Ctrl-D, or once `meanwhile` gives up.
  std::optional<std::string> read_line(Prompt prompt);

  void remember(const std::string& line);

 private:
  static LineEditor& owner_of(EditLine* editor);
  static char* on_prompt(EditLine* editor);
  static int on_read(EditLine* editor, wchar_t* key);
  static unsigned char on_tab(EditLine* editor, wint_t key);
  static unsigned char on_repaint(EditLine* editor, wint_t key);

  bool await_key();
  void bring_up_to_date();
  unsigned char complete();
  std::string_view text_before_cursor();
  void hide();
  void redraw();

  Console& console_;
  Screen* screen_;
  Meanwhile meanwhile_;
  Completer completer_;
  std::FILE* terminal_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> nowhere_;  // for libedit's drawing, on a screen
  std::unique_ptr<History, decltype(&history_end)> history_;
  std::unique_ptr<EditLine, decltype(&el_end)> editor_;
  Prompt prompt_;
  std::string shown_prompt_;
  bool visible_ = false;
  std::exception_ptr fault_;  // held while libedit's C frames are on the stack
};

}  // namespace taflhall::cli
