#include "core/variants/variants.hpp"

#include <algorithm>

#include "core/families/fidchell/fidchell.hpp"
#include "core/families/tafl/otn.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::core {
namespace {

struct PresetRow {
  std::string_view id;
  std::string_view rules_string;
  bool is_rare = false;
};

constexpr bool rare = true;

/// A variant is a row here and nothing more. docs/rules.md explains the keys.
constexpr auto preset_rows = std::to_array<PresetRow>({
    {"hnefatafl",
     "dim:11 name:Hnefatafl surf:n cenhe:K "
     "start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
    {"fidchell", "dim:7 name:Fidchell family:fidchell hand:7 quiet:100"},
    {"fidchell-8", "dim:8 name:Fidchell_8x8 family:fidchell hand:8 quiet:100"},
    {"fidchell-9", "dim:9 name:Fidchell_9x9 family:fidchell hand:9 quiet:100"},
    {"fidchell-10", "dim:10 name:Fidchell_10x10 family:fidchell hand:10 quiet:100"},
    {"fidchell-11", "dim:11 name:Fidchell_11x11 family:fidchell hand:11 quiet:100"},
    {"fidchell-12", "dim:12 name:Fidchell_12x12 family:fidchell hand:12 quiet:100"},
    {"fidchell-13", "dim:13 name:Fidchell_13x13 family:fidchell hand:13 quiet:100"},
    {"fetlar",
     "dim:11 name:Fetlar "
     "start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
    {"copenhagen",
     "dim:11 name:Copenhagen sw:s efe:y xtfr:a "
     "start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
    {"brandubh",
     "dim:7 name:Brandubh cenhe:tT xks:t xtfr:a "
     "start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"},
    {"tablut",
     "dim:9 name:Tablut esc:e atkf:n ks:c cor: xtfr:a "
     "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/"},
    {"tablut-attackers-first",
     "dim:9 name:Tablut_(attackers_first) esc:e ks:c cor: xtfr:a "
     "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/",
     rare},
    {"tablut-ashton",
     "dim:9 name:Ashton's_Tablut esc:e surf:n atkf:n ks:c cor: cenh:tT cenp: cens: "
     "afor:d1,e1,f1,e2,a4,a5,a6,b5,i4,i5,i6,h5,d9,e9,f9,e8 aforh:tTK aforp:t afors:t aforre: "
     "xsep:y xsafe:e1,a5,i5,e9 xtwice:y "
     "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/",
     rare},
    {"tawlbwrdd",
     "dim:11 name:Tawlbwrdd esc:e atkf:n ks:c cor: xtfr:a "
     "start:/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/"},
    {"tawlbwrdd-attackers-first",
     "dim:11 name:Tawlbwrdd_(attackers_first) esc:e ks:c cor: xtfr:a "
     "start:/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/",
     rare},
    {"sea-battle",
     "dim:9 name:Sea_Battle esc:e ka:n cor: cen: xtfr:a "
     "start:/4t4/1t2t2t1/2t3t2/3TTT3/tt1TKT1tt/3TTT3/2t3t2/1t2t2t1/4t4/"},
    {"berserk",
     "dim:11 name:Berserk surf:n kj:r ber:c xtfr:a "
     "start:/3ttttt3/5c5/11/t4T4t/t3NTT3t/tc1TTKTT1ct/t3TTT3t/t4T4t/11/5c5/3ttttt3/",
     rare},
    {"magpie",
     "dim:7 name:Magpie ks:m spd:-1,-1,-1,-1,-1,-1,-1,1 xtfr:a "
     "start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/",
     rare},
    {"ard-ri",
     "dim:7 name:Ard_Ri esc:e atkf:n ks:c spd:1 cor: xtfr:a "
     "start:/2ttt2/3t3/t1TTT1t/ttTKTtt/t1TTT1t/3t3/2ttt2/",
     rare},
    {"alea-evangelii",
     "dim:19 name:Alea_Evangelii cor:a1,b1,a2,b2,r1,s1,r2,s2,a18,b18,a19,b19,r18,s18,r19,s19 "
     "cenh: cens: xtfr:a "
     "start:/2t2t7t2t2/19/t4t7t4t/7t1t1t7/6t1T1T1t6/t1t2t7t2t1t/4t4T4t4/3t4T1T4t3/4T2T1T1T2T4/"
     "3t2T1TKT1T2t3/4T2T1T1T2T4/3t4T1T4t3/4t4T4t4/t1t2t7t2t1t/6t1T1T1t6/7t1t1t7/t4t7t4t/19/"
     "2t2t7t2t2/",
     rare},
});

Checked<SharedRules> build_rules(std::string_view id, std::string_view rules_string) {
  auto entries = RulesEntries::parse(rules_string);
  if (!entries) return tl::make_unexpected(entries.error());
  const auto family = entries->take("family").value_or(tafl::family.name);
  if (family != tafl::family.name && family != fidchell::family.name) {
    return fault({"rules.unknown_family"});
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

bool is_rare(const SharedRules& preset) {
  const auto* row = std::ranges::find(preset_rows, preset->profile().id, &PresetRow::id);
  return row != preset_rows.end() && row->is_rare;
}

SharedRules find_preset(std::string_view id) {
  const auto* row = std::ranges::find(preset_rows, id, &PresetRow::id);
  return row == preset_rows.end() ? nullptr : presets()[row - preset_rows.begin()];
}

Checked<SharedRules> find_variant(std::string_view id_or_rules_string) {
  if (auto preset = find_preset(id_or_rules_string)) return preset;
  if (id_or_rules_string.find(':') != std::string_view::npos)
    return build_rules(custom_id, id_or_rules_string).map(as_preset);
  std::vector<std::string_view> ids(preset_rows.size());
  std::ranges::transform(preset_rows, ids.begin(), &PresetRow::id);
  return fault(
      {"rules.unknown_variant",
       {{"variant", scan::excerpt(id_or_rules_string)}, {"choices", scan::join(ids, ", ")}}});
}

SharedRules as_preset(const SharedRules& rules) {
  const auto nameless = [](const SharedRules& named) {
    std::string text = named->rules_string();
    const std::string name = name_entry(named->profile().name);
    return text.erase(text.find(name), name.size());
  };
  const std::string wanted = nameless(rules);
  const auto found = std::ranges::find(presets(), wanted, nameless);
  return found == presets().end() ? rules : *found;
}

Checked<SharedRules> parse_rules(std::string_view id, std::string_view rules_string) {
  auto preset = find_preset(id);
  if (preset && preset->rules_string() == rules_string) return preset;
  return build_rules(id, rules_string);
}

}  // namespace taflhall::core
