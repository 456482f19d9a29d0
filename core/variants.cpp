#include "core/variants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/fidchell/fidchell.hpp"
#include "core/tafl/otn.hpp"

namespace taflhall::core {
namespace {

struct PresetRow {
  std::string_view id;
  std::string_view rules_string;
};

/// A variant is a row here and nothing more. docs/rules.md explains the keys.
constexpr auto preset_rows = std::to_array<PresetRow>({
    {"hnefatafl",
     "dim:11 name:Hnefatafl cenhe:K "
     "start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
    {"fidchell", "dim:7 name:Fidchell family:fidchell hand:7 quiet:100"},
    {"fidchell-8", "dim:8 name:Fidchell_8x8 family:fidchell hand:8 quiet:100"},
    {"fidchell-9", "dim:9 name:Fidchell_9x9 family:fidchell hand:9 quiet:100"},
    {"fidchell-10", "dim:10 name:Fidchell_10x10 family:fidchell hand:10 quiet:100"},
    {"fidchell-11", "dim:11 name:Fidchell_11x11 family:fidchell hand:11 quiet:100"},
    {"fidchell-12", "dim:12 name:Fidchell_12x12 family:fidchell hand:12 quiet:100"},
    {"fidchell-13", "dim:13 name:Fidchell_13x13 family:fidchell hand:13 quiet:100"},
});

Checked<SharedRules> build_rules(std::string_view id, std::string_view rules_string) {
  auto entries = RulesEntries::parse(rules_string);
  if (!entries) return tl::make_unexpected(entries.error());
  const auto family = entries->take("family").value_or(tafl::family.name);
  if (family != tafl::family.name && family != fidchell::family.name) {
    return fault("The rules' \"family\" must be tafl or fidchell.");
  }
  auto rules = family == tafl::family.name ? tafl::read_rules(id, *entries)
                                           : fidchell::read_rules(id, *entries);
  if (!rules) return rules;
  return entries->check_all_taken()
      .and_then([&] { return (*rules)->check_setup((*rules)->profile().start); })
      .map([&] { return *rules; });
}

}  // namespace

std::span<const SharedRules> presets() {
  static const auto all = [] {
    std::array<SharedRules, preset_rows.size()> built;
    std::ranges::transform(preset_rows, built.begin(), [](const PresetRow& row) {
      return build_rules(row.id, row.rules_string).value();
    });
    return built;
  }();
  return all;
}

SharedRules find_preset(std::string_view id) {
  const auto* row = std::ranges::find(preset_rows, id, &PresetRow::id);
  return row == preset_rows.end() ? nullptr : presets()[row - preset_rows.begin()];
}

Checked<SharedRules> parse_rules(std::string_view id, std::string_view rules_string) {
  auto preset = find_preset(id);
  if (preset && preset->rules_string() == rules_string) return preset;
  return build_rules(id, rules_string);
}

}  // namespace taflhall::core
