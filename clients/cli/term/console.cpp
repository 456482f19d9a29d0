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

bool takes_colour(std::FILE* stream) {
  return isatty(fileno(stream)) && terminal_is_capable() && environment("NO_COLOR").empty();
}

std::string styled(const std::string& text, const Style& style) {
  std::string codes;
  if (style.bold) codes += ";1";
  if (style.faint) codes += ";2";
  if (style.ink) codes += fmt::format(";38;5;{}", *style.ink);
  if (style.paper) codes += fmt::format(";48;5;{}", *style.paper);
  return codes.empty() ? text : fmt::format("\033[{}m{}\033[0m", codes.substr(1), text);
}

}  // namespace

int terminal_columns(int fd) {
  winsize size{};
  return ioctl(fd, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool terminal_is_capable() { return !environment("TERM").empty() && environment("TERM") != "dumb"; }

Console::Console(bool json) : json_(json), utf8_(adopt_locale()) {}

Display Console::display() const {
  const int columns = terminal_columns(STDOUT_FILENO);
  return {.colour = takes_colour(stdout),
          .symbols = utf8_ && isatty(STDOUT_FILENO),
          .width = columns > 0 ? std::min(columns, max_text_width) : max_text_width};
}

void Console::show(const Block& block) {
  if (!json_) write(render(block, stdout), stdout);
}

int Console::prose_width() const {
  return isatty(STDOUT_FILENO) ? display().width : std::numeric_limits<int>::max();
}

void Console::say(std::string_view paragraph, Style style) {
  show(wrapped(paragraph, prose_width(), style));
}

void Console::answer(const Block& block) {
  std::FILE* stream = json_ ? stderr : stdout;
  write(render(block, stream), stream);
}

void Console::document(std::string_view bytes) {
  if (!isatty(STDOUT_FILENO)) return write(bytes, stdout);
  Block lines;
  while (!bytes.empty()) {
    const auto end = std::min(bytes.find('\n'), bytes.size());
    lines.push_back({{std::string(bytes.substr(0, end))}});
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
  }
  write(render(lines, stdout), stdout);
}

void Console::warn(std::string_view message) {
  write(render({Line{{std::string(message)}}}, stderr), stderr);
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

std::string Console::render(const Block& block, std::FILE* stream) const {
  const bool colour = takes_colour(stream);
  std::string bytes;
  for (const Line& line : block) {
    for (const Span& span : line) {
      const std::string text = utf8_ ? text::printable(span.text) : to_ascii(span.text);
      bytes += colour ? styled(text, span.style) : text;
    }
    bytes += '\n';
  }
  return bytes;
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
