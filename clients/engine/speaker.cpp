#include "clients/engine/speaker.hpp"

#include <fmt/format.h>

#include "core/notation/scan.hpp"

namespace taflhall::engine {

Command::Command(std::string_view line) : words_(core::scan::split(line, core::scan::spaces)) {}

std::string_view Command::word(std::size_t place) const {
  if (place < words_.size()) return words_[place];
  throw std::runtime_error(fmt::format("{} needs more after it.", core::scan::quote(name())));
}

std::string_view Command::rest(std::size_t place) const {
  return {word(place).data(), std::to_address(words_.back().end())};
}

std::int64_t Command::number(std::size_t place, std::int64_t least, std::int64_t most) const {
  const std::string_view text = word(place);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most)
    return number;
  throw std::runtime_error(
      fmt::format("{} is not a number from {} to {}.", core::scan::quote(text), least, most));
}

void say(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

}  // namespace taflhall::engine
