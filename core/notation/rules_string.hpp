#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/notation/fault.hpp"

namespace taflhall::core {

/// The `key:value` entries of a rules string. Readers take the ones that they know, so that
/// whatever is left can be refused instead of ignored.
class RulesEntries {
 public:
  static constexpr std::size_t max_name_bytes = 64;

  static Checked<RulesEntries> parse(std::string_view text);

  std::optional<std::string_view> take(std::string_view key);
  Checked<int> take_number(std::string_view key, int least, int most);

  /// Names are written with underscores for spaces.
  std::string take_name(std::string_view fallback);

  [[nodiscard]] Checked<void> check_all_taken() const;

 private:
  std::map<std::string_view, std::string_view> entries_;  // views into the parsed text
};

std::string name_entry(std::string_view name);

}  // namespace taflhall::core
