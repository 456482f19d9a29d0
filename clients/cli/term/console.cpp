#include "clients/cli/term/console.hpp"

#include <algorithm>
#include <clocale>
#include <cstring>
#include <limits>

#include <fmt/format.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "clients/cli/base/failure.hpp"
#include "clients/cli/base/strings.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr int max_text_width = 100;
constexpr int unlimited_width = std::numeric_limits<int>::max();

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

/// Over ssh and in containers the environment often names a UTF-8 locale that is not installed.
bool adopt_locale() {
  if (!std::setlocale(LC_CTYPE, "")) {
    std::string_view wanted;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
      if (wanted.empty()) wanted = environment(name);
    }
    if (lowercase(wanted).find(".utf") != std::string::npos) std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool takes_codes(std::FILE* stream) { return isatty(fileno(stream)) && terminal_is_capable(); }

bool takes_colour(std::FILE* stream) {
  return takes_codes(stream) && environment("NO_COLOR").empty();
}

/// False in a job that was started in the background.
bool has_keyboard() { return ::tcgetpgrp(STDIN_FILENO) == ::getpgrp(); }

std::string styled(const std::string& text, const Style& style) {
  std::string codes;
  if (style.bold) codes += ";1";
  if (style.faint) codes += ";2";
  if (style.reverse) codes += ";7";
  if (style.ink) codes += fmt::format(";38;5;{}", *style.ink);
  if (style.paper) codes += fmt::format(";48;5;{}", *style.paper);
  return codes.empty() ? text : fmt::format("\033[{}m{}\033[0m", codes.substr(1), text);
}

}  // namespace

int terminal_columns(int fd) {
  winsize size{};
  return ioctl(fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

WindowSize window_size() {
  winsize size{};
  const bool is_known =
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
  return is_known ? WindowSize{size.ws_col, size.ws_row} : WindowSize{80, 24};
}

bool terminal_is_capable() { return !environment("TERM").empty() && environment("TERM") != "dumb"; }

Console::Console(bool json)
    : json_(json),
      utf8_(adopt_locale()),
      can_hold_screen_(!json && takes_codes(stdout) && has_keyboard()) {}

Display Console::display() const {
  const int columns = has_screen_ ? window_size().columns : terminal_columns(STDOUT_FILENO);
  return {.colour = takes_colour(stdout),
          .symbols = utf8_ && isatty(STDOUT_FILENO),
          .width = columns > 0 ? std::min(columns, max_text_width) : max_text_width,
          .is_watched = !json_ && isatty(STDOUT_FILENO),
          .reverses = !json_ && takes_codes(stdout)};
}

void Console::show(const Block& block) {
  if (!json_ && !note(block)) print(block, stdout);
}

int Console::prose_width() const {
  return isatty(STDOUT_FILENO) && !has_screen_ ? display().width : unlimited_width;
}

void Console::say(std::string_view paragraph, Style style) {
  if (!json_ && !note(wrapped(paragraph, unlimited_width, style)))
    print(wrapped(paragraph, prose_width(), style), stdout);
}

void Console::answer(const Block& block) {
  answer([block](const Display& /*display*/) { return block; });
}

void Console::answer(Page page) {
  if (has_screen_) return notes_.open(std::move(page));
  print(page(display()), json_ ? stderr : stdout);
}

void Console::document(std::string_view bytes) {
  if (!isatty(STDOUT_FILENO)) return write(bytes, stdout);
  Block lines;
  while (!bytes.empty()) {
    const auto end = std::min(bytes.find('\n'), bytes.size());
    lines.push_back({{std::string(bytes.substr(0, end))}});
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
  }
  print(lines, stdout);
}

void Console::warn(std::string_view message) {
  if (!note({Line{{std::string(message), strong}}}, Notes::Life::until_next_order))
    print({Line{{std::string(message)}}}, stderr);
}

void Console::progress(std::string_view message) {
  if (isatty(STDERR_FILENO) && terminal_is_capable() && !json_) {
    write("\033[K" + to_ascii(text::printable(message)) + "\r", stderr);
  } else if (!message.empty()) {
    warn(message);
  }
}

void Console::event(std::string frame) {
  if (!json_) return;
  // In valid JSON these can only be space between tokens.
  std::erase_if(frame, [](char c) { return c == '\n' || c == '\r' || c == '\t'; });
  write(text::printable(frame) + '\n', stdout);
}

bool Console::note(const Block& block, Notes::Life life) {
  if (can_hold_screen_) notes_.add(block, life);
  return has_screen_;
}

std::string Console::render(const Line& line, std::FILE* stream) const {
  const bool colour = takes_colour(stream);
  const bool codes = takes_codes(stream);
  std::string bytes;
  for (const Span& span : line) {
    const std::string text = utf8_ ? text::printable(span.text) : to_ascii(span.text);
    bytes += styled(text, colour ? span.style : Style{.reverse = codes && span.style.reverse});
  }
  return bytes;
}

void Console::print(const Block& block, std::FILE* stream) {
  std::string bytes;
  for (const Line& line : block) bytes += render(line, stream) + '\n';
  write(bytes, stream);
}

void Console::write(std::string_view bytes, std::FILE* stream) {
  if (before_output_) before_output_();
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                       std::fflush(stream) == 0;
  if (!written && stream == stdout) {
    throw Failure(fmt::format("Cannot write to standard output: {}.", std::strerror(errno)));
  }
}

}  // namespace taflhall::cli
