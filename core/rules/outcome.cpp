#include "core/rules/outcome.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/board/profile.hpp"

namespace taflhall::core {
namespace {

struct ReasonWords {
  Reason reason;
  std::string_view name;
  std::string_view explanation;  // {} stands for the loser
};

constexpr auto reason_words = std::to_array<ReasonWords>({
    {Reason::king_captured, "king_captured", "the king was captured"},
    {Reason::king_escaped, "king_escaped", "the king escaped"},
    {Reason::exit_fort, "exit_fort", "the king has a fort on the edge that cannot be broken"},
    {Reason::encircled, "encircled", "every defender is surrounded"},
    {Reason::eliminated, "eliminated", "{} lost every piece"},
    {Reason::no_moves, "no_moves", "{} had no move left"},
    {Reason::lone_pieces, "lone_pieces", "one piece each cannot capture"},
    {Reason::repetition, "repetition", "the same position came up three times"},
    {Reason::no_progress, "no_progress", "play went on too long without a capture"},
    {Reason::move_limit, "move_limit", "the game reached the limit on its length"},
    {Reason::resignation, "resignation", "{} resigned"},
    {Reason::timeout, "timeout", "{} ran out of time"},
    {Reason::agreement, "agreement", "the players agreed to it"},
    {Reason::abandoned, "abandoned", "{} left the game"},
    {Reason::aborted, "aborted", "The game was called off before it began"},
    {Reason::unfinished, "unfinished", "The record ends here, with no result"},
});

const ReasonWords& words_for(Reason reason) {
  return *std::ranges::find(reason_words, reason, &ReasonWords::reason);
}

}  // namespace

std::string_view to_text(Reason reason) { return words_for(reason).name; }

std::optional<Reason> parse_reason(std::string_view text) {
  const auto* found = std::ranges::find(reason_words, text, &ReasonWords::name);
  return found == reason_words.end() ? std::nullopt : std::optional(found->reason);
}

std::string verdict(const Outcome& outcome, const Profile& profile) {
  const auto explanation = words_for(outcome.reason).explanation;
  if (outcome.reason == Reason::aborted || outcome.reason == Reason::unfinished)
    return fmt::format("{}.", explanation);
  if (!outcome.winner && outcome.reason == Reason::timeout)
    return "Draw: time ran out against a side that could not win.";
  if (!outcome.winner && outcome.reason == Reason::abandoned)
    return "Draw: a player left the game.";
  const Side winner = outcome.winner.value_or(Side::one);
  return fmt::format(
      "{}: {}.", outcome.winner ? profile.family.sides[winner].victory : "Draw",
      fmt::format(fmt::runtime(explanation), profile.family.sides[opponent(winner)].in_prose));
}

}  // namespace taflhall::core
