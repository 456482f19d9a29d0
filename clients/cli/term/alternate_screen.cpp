#include "clients/cli/term/alternate_screen.hpp"

#include <atomic>
#include <cerrno>
#include <string_view>

#include <termios.h>
#include <unistd.h>

namespace taflhall::cli {
namespace {

// Wrapping is off, so a character that is wider than we think cannot shift the rows below it.
constexpr std::string_view enter_codes = "\033[?1049h\033[?7l";
// It is erased first, for a terminal that has only one screen.
constexpr std::string_view leave_codes = "\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

// Signal handlers can reach nothing but globals.
termios shell_modes;
std::atomic<bool> is_damaged;

void send_codes(std::string_view codes) {
  [[maybe_unused]] const auto sent = ::write(STDOUT_FILENO, codes.data(), codes.size());
}

void give_back_terminal() {
  send_codes(leave_codes);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

void on_damage(int /*signal*/) { is_damaged = true; }

/// Lets the signal do what it would have done, on a clean terminal. Only a suspension returns.
void on_leaving(int signal) {
  const int saved_errno = errno;
  termios own_modes{};
  ::tcgetattr(STDIN_FILENO, &own_modes);
  give_back_terminal();
  struct sigaction usual {};
  struct sigaction own {};
  usual.sa_handler = SIG_DFL;
  ::sigaction(signal, &usual, &own);
  ::raise(signal);
  ::sigaction(signal, &own, nullptr);
  ::tcsetattr(STDIN_FILENO, TCSADRAIN, &own_modes);  // in the background, this waits for `fg`
  send_codes(enter_codes);
  is_damaged = true;
  errno = saved_errno;
}

}  // namespace

AlternateScreen::AlternateScreen() {
  ::tcgetattr(STDIN_FILENO, &shell_modes);
  const auto handle = [&](int signal, void (*handler)(int)) {
    struct sigaction& earlier = earlier_actions_[signal];
    ::sigaction(signal, nullptr, &earlier);
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_NODEFER;
    if (earlier.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  };
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP}) handle(signal, on_leaving);
  for (const int signal : {SIGCONT, SIGWINCH}) handle(signal, on_damage);
  send_codes(enter_codes);
  is_damaged = true;
}

AlternateScreen::~AlternateScreen() {
  give_back_terminal();
  for (const auto& [signal, action] : earlier_actions_) ::sigaction(signal, &action, nullptr);
}

bool AlternateScreen::take_damage() { return is_damaged.exchange(false); }

}  // namespace taflhall::cli
