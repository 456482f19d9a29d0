#include "core/notation/rules_string.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"

namespace taflhall::core {

Checked<RulesEntries> RulesEntries::parse(std::string_view text) {
  RulesEntries parsed;
  for (const auto entry : scan::split(text, scan::spaces)) {
    const auto colon = entry.find(':');
    if (colon == std::string_view::npos) {
      return fault({"rules.bad_entry", {{"entry", scan::excerpt(entry)}}});
    }
    const auto key = entry.substr(0, colon);
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
    if (key == "name" &&
        (entry.size() - colon - 1 > max_name_bytes || std::ranges::any_of(entry, is_control))) {
      return fault({"rules.bad_name", {{"most", max_name_bytes}}});
    }
    if (!parsed.entries_.emplace(key, entry.substr(colon + 1)).second) {
      return fault({"rules.repeated_key", {{"key", scan::excerpt(key)}}});
    }
  }
  return parsed;
}

std::optional<std::string_view> RulesEntries::take(std::string_view key) {
  const auto entry = entries_.extract(key);
  return entry ? std::optional(entry.mapped()) : std::nullopt;
}

Checked<int> RulesEntries::take_number(std::string_view key, int least, int most) {
  auto value = take(key).value_or("");
  const auto number = scan::take_number(value);
  if (number && value.empty() && *number >= least && *number <= most) return *number;
  return fault({"rules.needs_number", {{"key", key}, {"least", least}, {"most", most}}});
}

std::string RulesEntries::take_name(std::string_view fallback) {
  std::string name(take("name").value_or(""));
  std::ranges::replace(name, '_', ' ');
  return std::string(scan::trim(name).empty() ? fallback : scan::trim(name));
}

Checked<void> RulesEntries::check_all_taken() const {
  if (entries_.empty()) return {};
  return fault({"rules.unknown_key", {{"key", scan::excerpt(entries_.begin()->first)}}});
}

std::string name_entry(std::string_view name) {
  std::string entry = "name:" + std::string(name);
  std::ranges::replace(entry, ' ', '_');
  return entry;
}

}  // namespace taflhall::core
