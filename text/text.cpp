#include "text/text.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace taflhall::text {
namespace {

constexpr std::size_t max_excerpt_length = 32;

struct Character {
  std::string_view bytes;
  UChar32 code;  // negative for a byte that is not UTF-8
};

std::vector<Character> characters_of(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    UChar32 code = -1;
    std::ptrdiff_t length = 0;
    U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), length, std::ssize(text), code);
    characters.push_back({text.substr(0, length), code});
    text.remove_prefix(characters.back().bytes.size());
  }
  return characters;
}

/// Includes the marks that reverse the direction of whatever text comes after them.
bool is_control(const Character& character) {
  const auto code = character.code;
  if (code < 0 || (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069)) {
    return true;
  }
  return (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
}

bool is_space(const Character& character) {
  return u_charType(character.code) == U_SPACE_SEPARATOR;
}

bool is_invisible(const Character& character) {
  constexpr UChar32 blank_braille = 0x2800;
  return (U_GET_GC_MASK(character.code) & (U_GC_ZS_MASK | U_GC_CF_MASK | U_GC_MN_MASK)) != 0 ||
         u_hasBinaryProperty(character.code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0 ||
         character.code == blank_braille;
}

std::string printable(std::span<const Character> characters) {
  std::string text;
  for (const auto& character : characters) {
    text += is_control(character) ? "\uFFFD" : character.bytes;
  }
  return text;
}

}  // namespace

tl::expected<std::string, words::Phrase> clean_line(std::string_view text, std::string_view kind,
                                                    std::size_t max_length) {
  const auto all = characters_of(text);
  if (std::ranges::any_of(all, is_control))
    return tl::make_unexpected(words::Phrase{"text.control_characters", {{"kind", kind}}});
  if (std::ranges::all_of(all, is_invisible))
    return tl::make_unexpected(words::Phrase{"text.blank", {{"kind", kind}}});
  std::span kept(all);
  while (is_space(kept.front())) kept = kept.subspan(1);
  while (is_space(kept.back())) kept = kept.first(kept.size() - 1);
  if (kept.size() > max_length) {
    return tl::make_unexpected(words::Phrase{
        "text.too_long", {{"kind", kind}, {"most", max_length}, {"length", kept.size()}}});
  }
  return printable(kept);
}

tl::expected<std::string, words::Phrase> clean_name(std::string_view name) {
  return clean_line(name, "name", max_name_length);
}

tl::expected<std::string, words::Phrase> clean_chat(std::string_view line) {
  return clean_line(line, "chat", max_chat_length);
}

std::string fit_name(std::string_view text, std::string_view fallback) {
  const auto all = characters_of(text.substr(0, 4 * max_name_length));
  const auto kept = std::span(all).first(std::min(all.size(), max_name_length));
  return clean_name(printable(kept)).value_or(std::string(fallback));
}

bool starts_with_letter(std::string_view text) {
  const auto first = characters_of(text.substr(0, U8_MAX_LENGTH));
  return !first.empty() && u_isalpha(first.front().code) != 0;
}

std::string printable(std::string_view text) { return printable(characters_of(text)); }

std::string shortened(std::string_view text) {
  const auto all = characters_of(text.substr(0, 4 * (max_excerpt_length + 1)));
  const auto shown = std::span(all).first(std::min(all.size(), max_excerpt_length));
  return printable(shown) + (shown.size() < all.size() ? "..." : "");
}

std::string excerpt(std::string_view text) { return fmt::format("\"{}\"", shortened(text)); }

}  // namespace taflhall::text
