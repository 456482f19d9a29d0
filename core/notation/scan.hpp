#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

/// Small steps over ASCII text, whatever the locale.
namespace taflhall::core::scan {

inline constexpr std::string_view spaces = " \t\r\n";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

constexpr void skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

constexpr std::string_view trim(std::string_view text, std::string_view characters = spaces) {
  skip(text, characters);
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// Removes the digits at the front. Nullopt if there are none, or too many for an int.
inline std::optional<int> take_number(std::string_view& text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc{} ? std::optional(number) : std::nullopt;
}

/// The pieces between separators, without the empty ones.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (skip(text, separators); !text.empty(); skip(text, separators)) {
    words.push_back(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

/// `pieces` are characters or strings, and none is empty.
std::string join(const auto& pieces, std::string_view separator) {
  std::string text;
  for (const auto& piece : pieces) text.append(text.empty() ? "" : separator) += piece;
  return text;
}

/// The start of `text`, as it is written but for control characters: safe to echo.
inline std::string excerpt(std::string_view text) { return text::shortened(text); }

inline std::string quote(std::string_view text) { return '"' + excerpt(text) + '"'; }

}  // namespace taflhall::core::scan
