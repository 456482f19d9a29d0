#include "clients/cli/term/piped_input.hpp"

#include <fmt/format.h>

#include "clients/cli/base/failure.hpp"

namespace taflhall::cli {

std::optional<std::string> read_piped_line(const Meanwhile& meanwhile) {
  constexpr std::size_t max_line_bytes = 1024;
  std::string line;
  while (line.size() <= max_line_bytes) {
    while (!input_is_ready()) {
      if (!meanwhile()) return std::nullopt;
    }
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (byte == '\n') return line;
    line += byte;
  }
  throw Failure(fmt::format("A line of input can have {} bytes at most.", max_line_bytes));
}

}  // namespace taflhall::cli
