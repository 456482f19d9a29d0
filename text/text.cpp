#include "text/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include <fmt/format.h>
#include <utf8proc.h>

namespace taflhall::text {
namespace {

constexpr std::size_t max_excerpt_length = 32;

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code;  // negative for a byte that is not UTF-8
};

std::vector<Character> characters_of(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    characters.push_back({text.substr(0, length > 0 ? length : 1), length > 0 ? code : -1});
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
  const auto category = utf8proc_category(code);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool is_space(const Character& character) {
  return utf8proc_category(character.code) == UTF8PROC_CATEGORY_ZS;
}

bool is_invisible(const Character& character) {
  constexpr utf8proc_int32_t blank_braille = 0x2800;
  const auto* property = utf8proc_get_property(character.code);
  return is_space(character) || property->ignorable || character.code == blank_braille ||
         property->category == UTF8PROC_CATEGORY_CF || property->category == UTF8PROC_CATEGORY_MN;
}

std::string printable(std::span<const Character> characters) {
  std::string text;
  for (const auto& character : characters) {
    text += is_control(character) ? "\uFFFD" : character.bytes;
  }
  return text;
}

tl::expected<std::string, std::string> clean(std::string_view text, std::string_view noun,
                                             std::size_t max_length) {
  const auto all = characters_of(text);
  if (std::ranges::any_of(all, is_control)) {
    return tl::make_unexpected(fmt::format("A {} cannot hold control characters.", noun));
  }
  if (std::ranges::all_of(all, is_invisible)) {
    return tl::make_unexpected(fmt::format("A {} cannot be blank.", noun));
  }
  std::span kept(all);
  while (is_space(kept.front())) kept = kept.subspan(1);
  while (is_space(kept.back())) kept = kept.first(kept.size() - 1);
  if (kept.size() > max_length) {
    return tl::make_unexpected(fmt::format("A {} can have {} characters at most; this has {}.",
                                           noun, max_length, kept.size()));
  }
  return printable(kept);
}

}  // namespace

tl::expected<std::string, std::string> clean_name(std::string_view name) {
  return clean(name, "name", max_name_length);
}

tl::expected<std::string, std::string> clean_chat(std::string_view line) {
  return clean(line, "chat line", max_chat_length);
}

std::string name_key(std::string_view name) {
  constexpr std::u32string_view lookalikes = U"01iıавекмнорстухѕіјӏһԁԛԝαβεζηικμνορτυχ";
  constexpr std::string_view latin = "olllabekmhopctyxsljlhdqwabezhlkmnoptyx";
  static_assert(lookalikes.size() == latin.size());
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                                     UTF8PROC_IGNORE | UTF8PROC_STRIPMARK);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                   std::ssize(name), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(mapped, std::free);

  std::string key;
  for (const auto& character :
       characters_of({reinterpret_cast<const char*>(mapped),
                      static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 0))})) {
    const auto category = utf8proc_category(character.code);
    if (is_invisible(character) ||
        (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO))
      continue;
    const auto place = lookalikes.find(static_cast<char32_t>(character.code));
    key += place == std::u32string_view::npos ? character.bytes : latin.substr(place, 1);
  }
  return key.empty() ? printable(name) : key;
}

std::string fit_name(std::string_view text, std::string_view fallback) {
  const auto all = characters_of(text.substr(0, 4 * max_name_length));
  const auto kept = std::span(all).first(std::min(all.size(), max_name_length));
  return clean_name(printable(kept)).value_or(std::string(fallback));
}

std::string printable(std::string_view text) { return printable(characters_of(text)); }

std::string excerpt(std::string_view text) {
  const auto all = characters_of(text.substr(0, 4 * (max_excerpt_length + 1)));
  const auto shown = std::span(all).first(std::min(all.size(), max_excerpt_length));
  return fmt::format("\"{}{}\"", printable(shown), shown.size() < all.size() ? "..." : "");
}

}  // namespace taflhall::text
