#include "core/records/writer.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/records/escapes.hpp"
#include "core/records/move_text.hpp"

namespace taflhall::core::records {
namespace {

std::string_view result_tag(const std::optional<Outcome>& outcome) {
  if (!outcome || outcome->reason == Reason::aborted || outcome->reason == Reason::unfinished)
    return "?";
  if (!outcome->winner) return "0";
  return outcome->winner == Side::one ? "1" : "-1";
}

std::string write_tags(const RecordedGame& recorded) {
  const Game& game = recorded.game;
  const Family& family = game.profile().family;
  std::string text;
  const auto tag = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) text += fmt::format("[{}:{}]\n", key, escape_tag(value));
  };
  tag("compiler", compiler_name);
  std::string termination;
  for (const auto& [name, value] : recorded.annotations.tags) {
    if (name == "termination") {
      termination = value;
    } else {
      tag(name, value);
    }
  }
  tag("date", recorded.date);
  for (const Side side : both_sides) tag(family.sides[side].name, recorded.names[side]);
  tag("result", result_tag(recorded.outcome));
  // Always in English: the file is the same whoever downloads it.
  if (recorded.outcome && termination.empty())
    termination = words::english(verdict(*recorded.outcome, game.profile(), game.ply()));
  tag("termination", termination);
  if (recorded.outcome) {
    tag("reason", to_text(recorded.outcome->reason));
  } else if (!termination.empty()) {
    tag("reason", to_text(Reason::unfinished));
  }
  tag("variant", game.profile().id);
  if (const Position& start = game.start(); start != game.profile().start) {
    tag("position", to_text(start.board, family));
    tag("turn", family.sides[start.turn].name);
    if (family.has_hands)
      tag("hand", fmt::format("{},{}", start.hand[Side::one], start.hand[Side::two]));
  }
  const auto& notes = recorded.annotations.notes;
  if (const auto opening = notes.find({}); opening != notes.end())
    text += fmt::format("[start-comment:{}]\n", write_note(opening->second, Within::tag));
  // OpenTafl passes over the position tag, so the rules start from there too.
  tag("rules", game.rules().rules_string_from(game.start()));
  return text;
}

}  // namespace

std::string write_otg(const RecordedGame& recorded) {
  return write_tags(recorded) + write_moves(recorded.game, recorded.annotations);
}

}  // namespace taflhall::core::records
