#include "core/records/replay.hpp"

#include "core/records/replaying/annotating.hpp"
#include "core/records/replaying/ending.hpp"
#include "core/records/replaying/playing.hpp"
#include "core/records/replaying/setting.hpp"
#include "core/records/tags.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::records {

Replayed replay(const Record& record, const SharedRules& rules) {
  const auto setting = setting_of(record, rules);
  if (!setting) return tl::make_unexpected(RecordFault{record.line, setting.error().phrase});
  RecordedGame recorded{.game = Game(setting->rules, setting->start),
                        .names = {{text_of(record, name_tag(record, Side::one)),
                                   text_of(record, name_tag(record, Side::two))}},
                        .date = text_of(record, "date"),
                        .line = record.line,
                        .warnings = record.warnings};
  Game& game = recorded.game;
  const Profile& profile = game.profile();
  const bool is_preset = profile.id != custom_id && game.start() == profile.start;
  if (setting->is_reversed && !is_preset) {
    warn(recorded.warnings, record.moves().front().line,
         {"record.other_side_begins", {{"side", profile.family.sides[game.start().turn].name}}});
  }

  const Played played = play_line(game, record.moves());
  if (played.fault) return tl::make_unexpected(*played.fault);
  // Players who ignored one repetition were not playing by that rule.
  if (played.passed_repetition) game.overlook_repetition();
  const auto outcome = ending_of(record, game, recorded.warnings);
  if (!outcome) return tl::make_unexpected(outcome.error());
  recorded.outcome = *outcome;

  if (const auto kept = annotate(recorded, record, played.plies); !kept)
    return tl::make_unexpected(RecordFault{record.line, kept.error().phrase});
  return recorded;
}

Trial try_main_line(const Record& record, const SharedRules& rules) {
  const auto setting = setting_of(record, rules);
  if (!setting) return {0, RecordFault{record.line, setting.error().phrase}};
  Game game(setting->rules, setting->start);
  auto fault = play_line(game, record.moves()).fault;
  return {game.ply(), std::move(fault), setting->is_reversed};
}

}  // namespace taflhall::core::records
