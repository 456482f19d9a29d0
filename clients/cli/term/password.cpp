#include "clients/cli/term/password.hpp"

#include <cstdio>

#include <termios.h>
#include <unistd.h>

#include "clients/cli/base/failure.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

// Only a bound on what is read: the server counts the characters.
constexpr std::size_t max_password_bytes = 4096;
constexpr char control_c = '\x03';

/// Turns a terminal's echo off while it lives. Ctrl-C ends the line rather than the program, so
/// the echo always comes back.
class HiddenTyping {
 public:
  explicit HiddenTyping(const char* prompt) {
    is_terminal_ = ::tcgetattr(STDIN_FILENO, &saved_) == 0;
    if (!is_terminal_) return;
    termios hidden = saved_;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL | ISIG);
    hidden.c_cc[VEOL] = control_c;
    if (::tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden) != 0) throw Failure("Cannot hide typing.");
    std::fputs(prompt, stderr);
  }
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;
  ~HiddenTyping() {
    if (!is_terminal_) return;
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &saved_);  // no rest of a password is left for the shell
    std::fputc('\n', stderr);
  }

 private:
  termios saved_{};
  bool is_terminal_ = false;
};

}  // namespace

std::string read_password(const char* prompt) {
  const HiddenTyping hidden(prompt);
  std::string password;
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) {
    if (byte == control_c) throw Failure("Cancelled.");
    if (byte != '\r') password += byte;
    if (password.size() > max_password_bytes) throw Failure("That is too long for a password.");
  }
  if (password.empty()) throw Failure("No password was given.");
  if (text::printable(password) != password) {
    throw Failure("A password must be UTF-8 text, with no control characters.");
  }
  return password;
}

std::string read_new_password() {
  std::string password = read_password("New password: ");
  if (::isatty(STDIN_FILENO) && read_password("The same again: ") != password) {
    throw Failure("The two passwords differ.");
  }
  return password;
}

}  // namespace taflhall::cli
