#include "core/records/replaying/setting.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/records/escapes.hpp"
#include "core/records/reading/tokens.hpp"
#include "core/records/tags.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::records {
namespace {

std::string folded(std::string_view name) {
  std::string letters = normalise(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

Checked<Position> tagged_start(const Record& record, const Profile& profile) {
  Position start = profile.start;
  if (record.tag("position").empty()) return start;
  if (!record.tag("turn").empty()) {
    const auto turn = profile.family.side_named(normalise(record.tag("turn")));
    if (!turn) return fault({"record.bad_turn_tag"});
    start.turn = *turn;
  }

  const auto board = parse_board(record.tag("position"), profile.family, profile.size());
  if (!board) return tl::make_unexpected(board.error());
  start.board = *board;
  auto hands = record.tag("hand");
  for (const Side side : both_sides) {
    start.hand[side] =
        static_cast<std::uint8_t>(std::min(scan::take_number(hands).value_or(0), 255));
    scan::skip(hands, ", ");
  }
  if (!hands.empty()) return fault({"record.bad_hand_tag"});
  return start;
}

bool is_begun_by_other_side(const Record& record, const Position& start) {
  const bool is_told = !record.tag("position").empty() && !record.tag("turn").empty();
  if (record.moves().empty() || is_told || start.hand[start.turn] > 0) return false;
  const Move first = record.moves().front().move;
  const Square from = first.is_placement() ? first.to : first.from;  // "d1 d3"
  return start.board.contains(from) && start.board.holds(opponent(start.turn), from);
}

}  // namespace

SharedRules preset_called(std::string_view text) {
  if (text.empty()) return nullptr;
  std::string wanted = folded(text);
  if (wanted == "brandub") wanted = "brandubh";  // as OpenTafl spells it
  const auto found = std::ranges::find_if(presets(), [&](const SharedRules& rules) {
    return folded(rules->profile().id) == wanted || folded(rules->profile().name) == wanted;
  });
  return found == presets().end() ? nullptr : *found;
}

Checked<SharedRules> rules_of(const Record& record) {
  SharedRules named = preset_called(record.tag("variant"));
  if (record.tag("rules").empty()) return named;
  return parse_rules(custom_id, tidy_text(text_of(record, "rules")))
      .map([&](const SharedRules& rules) {
        // With a position tag, the start in the rules is only a copy of that position.
        const Position& start = rules->profile().start;
        const bool is_set_up = named && !record.tag("position").empty() &&
                               named->profile().size() == start.board.size() &&
                               &named->profile().family == &rules->profile().family &&
                               named->rules_string_from(start) == rules->rules_string();
        return is_set_up ? named : as_preset(rules);
      });
}

Checked<Setting> setting_of(const Record& record, const SharedRules& rules) {
  const Profile& profile = rules->profile();
  const auto tagged = tagged_start(record, profile);
  if (!tagged) return tl::make_unexpected(tagged.error());
  Setting setting{rules, *tagged, is_begun_by_other_side(record, *tagged)};
  if (setting.is_reversed) setting.start.turn = opponent(setting.start.turn);
  if (setting.start == profile.start) return setting;
  if (const auto sound = rules->check_setup(setting.start); !sound)
    return tl::make_unexpected(sound.error());

  // Custom rules take the start as their own, as they do in an export.
  const bool is_custom = profile.id == custom_id;
  if (!is_custom && !record.tag("position").empty()) return setting;
  const auto restarted =
      parse_rules(custom_id, rules->rules_string_from(setting.start)).map(as_preset);
  if (restarted && (is_custom || (*restarted)->profile().id != custom_id))
    setting.rules = *restarted;
  return setting;
}

}  // namespace taflhall::core::records
