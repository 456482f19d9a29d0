#include "core/records/writer.hpp"

#include <charconv>

#include <fmt/format.h>

#include "core/notation/notation.hpp"

namespace taflhall::core::records {
namespace {

/// OpenTafl cannot read a move with more marks than this, and a move with none claims nothing.
constexpr std::size_t max_marks = 4;

std::string escape(std::string_view value) {
  std::string escaped;
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    // OpenTafl takes "1. " for the first turn, even inside a tag.
    const bool is_special = byte < ' ' || byte == 0x7F ||
                            std::string_view("%[]|").find(c) != std::string_view::npos ||
                            (c == ' ' && escaped.ends_with("1."));
    escaped += is_special ? fmt::format("%{:02X}", byte) : std::string{c};
  }
  return escaped;
}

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
    if (!value.empty()) text += fmt::format("[{}:{}]\n", key, escape(value));
  };
  tag("compiler", compiler_name);
  tag("event", recorded.event);
  tag("round", recorded.round);
  tag("date", recorded.date);
  for (const Side side : both_sides) tag(family.sides[side].name, recorded.names[side]);
  tag("result", result_tag(recorded.outcome));
  if (recorded.outcome) {
    // Always in English: the file is the same whoever downloads it.
    tag("termination", words::english(verdict(*recorded.outcome, game.profile(), game.ply())));
    tag("reason", to_text(recorded.outcome->reason));
  }
  tag("variant", game.profile().id);
  if (const Position& start = game.start(); start != game.profile().start) {
    tag("position", to_text(start.board, family));
    tag("turn", family.sides[start.turn].name);
    if (family.has_hands)
      tag("hand", fmt::format("{},{}", start.hand[Side::one], start.hand[Side::two]));
  }
  // OpenTafl passes over the position tag, so the rules start from there too.
  tag("rules", game.rules().rules_string_from(game.start()));
  return text;
}

std::string write_moves(const Game& game) {
  std::string text;
  Square king = game.start().board.king();
  int turn = 0;
  bool awaits_reply = false;
  for (const Ply& ply : game.history()) {
    const bool replies = awaits_reply && ply.side != game.start().turn;
    text += replies
                ? " "
                : fmt::format("\n{}. {}", ++turn, ply.side == game.start().turn ? "" : "..... ");
    awaits_reply = !replies && ply.side == game.start().turn;
    if (!ply.move.is_placement() && ply.move.from == king) {
      text += 'K';
      king = ply.move.to;
    }
    text += to_text(ply.move);
    for (std::size_t n = 0; n < ply.captures.size() && ply.captures.size() <= max_marks; ++n) {
      text += (n == 0 ? "x" : "/") + to_text(ply.captures[n]);
    }
  }
  return text + '\n';
}

}  // namespace

std::string write_otg(const RecordedGame& recorded) {
  return write_tags(recorded) + write_moves(recorded.game);
}

std::string unescape(std::string_view value) {
  std::string text;
  while (!value.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        value.size() >= 3 && value[0] == '%' &&
        std::from_chars(&value[1], value.data() + 3, byte, 16).ptr == value.data() + 3;
    text += is_escape ? static_cast<char>(byte) : value[0];
    value.remove_prefix(is_escape ? 3 : 1);
  }
  return text;
}

}  // namespace taflhall::core::records
