#include "core/records/tags.hpp"

#include "core/notation/scan.hpp"
#include "core/records/escapes.hpp"
#include "core/records/reading/tokens.hpp"

namespace taflhall::core::records {
namespace {

constexpr std::size_t max_tag_name_bytes = 40;

constexpr auto standard_tags = std::to_array<std::string_view>(
    {"event",    "site",    "date",   "round",       "attackers", "defenders",    "gold",
     "silver",   "result",  "reason", "termination", "annotator", "time-control", "start-comment",
     "compiler", "variant", "rules",  "position",    "turn",      "hand"});

/// Without the quotation marks, straight or curly, that are round all of it.
std::optional<std::string_view> within_quotes(std::string_view text) {
  const std::string plain = normalise(text);
  const auto is_quote = [](char c) { return c == '"' || c == '\''; };
  if (plain.size() < 2 || !is_quote(plain.front()) || !is_quote(plain.back())) return std::nullopt;
  return before_normalising(text, 1, plain.size() - 2);
}

std::optional<WrittenTag> as_quoted_tag(std::string_view text) {
  const std::string plain = normalise(text);
  const auto space = plain.find_first_of(" \t");
  const auto start = plain.find_first_not_of(" \t", space);
  auto name = tag_name(before_normalising(text, 0, space));
  const auto quoted =
      name ? within_quotes(before_normalising(text, start, plain.size())) : std::nullopt;
  if (!quoted) return std::nullopt;
  std::string value;
  for (std::string_view rest = *quoted; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
    value += rest.front();
  }
  return {{{std::move(*name), std::string(scan::trim(value))}, true}};
}

std::optional<WrittenTag> as_colon_tag(std::string_view text) {
  const auto colon = text.find(':');
  auto name = colon == std::string_view::npos ? std::nullopt : tag_name(text.substr(0, colon));
  if (!name) return std::nullopt;
  return {{{std::move(*name), std::string(scan::trim(text.substr(colon + 1)))}}};
}

}  // namespace

std::optional<std::string> tag_name(std::string_view text) {
  std::string name(scan::trim(normalise(text)));
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; };
  const auto may_follow = [&](char c) {
    return is_letter(c) || scan::is_digit(c) || c == '-' || c == '_' || c == ' ';
  };
  const bool is_name = !name.empty() && name.size() <= max_tag_name_bytes && is_letter(name[0]) &&
                       std::ranges::all_of(name, may_follow) && text::printable(name) == name;
  return is_name ? std::optional(std::move(name)) : std::nullopt;
}

std::optional<WrittenTag> as_tag(const Bracket& bracket) {
  if (bracket.opener != '[') return std::nullopt;
  const std::string_view text = scan::trim(bracket.text);
  auto written = as_colon_tag(text);
  if (!written) written = as_quoted_tag(text);
  if (written && written->tag.name != "start-comment")
    std::ranges::replace(written->tag.value, '\n', ' ');
  return written;
}

bool is_standard_tag(std::string_view name) {
  return std::ranges::find(standard_tags, name) != standard_tags.end();
}

std::string text_of(const Record& record, std::string_view name) {
  return record.is_escaped() ? unescape(record.tag(name)) : std::string(record.tag(name));
}

std::string_view name_tag(const Record& record, Side side) {
  using Names = std::array<std::string_view, 3>;
  const Names names = side == Side::one ? Names{"attackers", "gold", "black"}
                                        : Names{"defenders", "silver", "white"};
  const auto* found =
      std::ranges::find_if(names, [&](std::string_view name) { return !record.tag(name).empty(); });
  return found == names.end() ? names.front() : *found;
}

Naming naming_of(const Record& record) {
  constexpr std::size_t most_bytes = 100;  // since this is asked at every line of prose
  Naming naming;
  for (const Side side : both_sides) {
    const auto name = record.tag(name_tag(record, side)).substr(0, most_bytes);
    naming.names[side] = record.is_escaped() ? unescape(name) : std::string(name);
  }
  // Whoever tags the players as in chess gives White's score first.
  if (name_tag(record, Side::two) == "white") naming.first_in_score = Side::two;
  return naming;
}

}  // namespace taflhall::core::records
