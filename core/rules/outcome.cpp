#include "core/rules/outcome.hpp"

#include <algorithm>

#include "core/board/profile.hpp"

namespace taflhall::core {
namespace {

struct ReasonWords {
  Reason reason;
  std::string_view name;
  const char* verdict_key;
};

constexpr auto reason_words = std::to_array<ReasonWords>({
    {Reason::king_captured, "king_captured", "verdict.king_captured"},
    {Reason::king_escaped, "king_escaped", "verdict.king_escaped"},
    {Reason::exit_fort, "exit_fort", "verdict.exit_fort"},
    {Reason::encircled, "encircled", "verdict.encircled"},
    {Reason::eliminated, "eliminated", "verdict.eliminated"},
    {Reason::no_moves, "no_moves", "verdict.no_moves"},
    {Reason::lone_pieces, "lone_pieces", "verdict.lone_pieces"},
    {Reason::repetition, "repetition", "verdict.repetition"},
    {Reason::no_progress, "no_progress", "verdict.no_progress"},
    {Reason::move_limit, "move_limit", "verdict.move_limit"},
    {Reason::resignation, "resignation", "verdict.resignation"},
    {Reason::timeout, "timeout", "verdict.timeout"},
    {Reason::agreement, "agreement", "verdict.agreement"},
    {Reason::abandoned, "abandoned", "verdict.abandoned"},
    {Reason::aborted, "aborted", "verdict.aborted"},
    {Reason::unfinished, "unfinished", "verdict.unfinished"},
    {Reason::forfeit, "forfeit", "verdict.forfeit"},
    {Reason::adjudication, "adjudication", "verdict.adjudication"},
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

words::Phrase verdict(const Outcome& outcome, const Profile& profile, int plies) {
  const auto [winner, reason] = outcome;
  if (reason == Reason::aborted && plies > 1) return {"verdict.annulled"};
  const char* key = words_for(reason).verdict_key;
  if (reason == Reason::aborted || reason == Reason::unfinished) return {key};
  if (!winner && reason == Reason::timeout) return {"verdict.timeout_draw"};
  if (!winner && reason == Reason::abandoned) return {"verdict.abandoned_draw"};
  if (reason == Reason::repetition && profile.repetitions == 2) key = "verdict.second_repetition";
  const auto& sides = profile.family.sides;
  // A record may state a draw with a reason that speaks of a loser.
  const Side loser = opponent(winner.value_or(Side::one));
  return {key, {{"winner", winner ? sides[*winner].name : "none"}, {"loser", sides[loser].name}}};
}

}  // namespace taflhall::core
