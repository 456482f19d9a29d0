#include "core/records/replay.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/records/tokens.hpp"
#include "core/records/writer.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::records {
namespace {

/// Only our own records escape their tags; in anyone else's a % is a %.
std::string text_of(const Record& record, std::string_view key) {
  return record.tag("compiler") == compiler_name ? unescape(record.tag(key))
                                                 : std::string(record.tag(key));
}

Checked<Position> start_of(const Record& record, const Rules& rules) {
  const Profile& profile = rules.profile();
  if (record.tag("position").empty()) return profile.start;
  const auto board = parse_board(record.tag("position"), profile.family, profile.size());
  if (!board) return tl::make_unexpected(board.error());
  const auto turn = record.tag("turn").empty()
                        ? profile.start.turn
                        : profile.family.side_named(normalise(record.tag("turn")));
  if (!turn) return fault({"record.bad_turn_tag"});

  Position start{*board, *turn};
  auto hands = record.tag("hand");
  for (const Side side : both_sides) {
    start.hand[side] =
        static_cast<std::uint8_t>(std::min(scan::take_number(hands).value_or(0), 255));
    scan::skip(hands, ", ");
  }
  if (!hands.empty()) return fault({"record.bad_hand_tag"});
  return rules.check_setup(start).map([&] { return start; });
}

/// Adds `name`_count, `name`_last, and the squares before the last as `name`. They are given apart
/// so that the catalogue can join them in its own words.
void add_squares(words::Args& args, const std::string& name, const std::vector<Square>& squares) {
  constexpr std::size_t most_listed = max_board_size + 3;  // more than a move can capture
  std::string listed;
  for (std::size_t n = 0; n + 1 < squares.size() && n <= most_listed; ++n)
    listed += (n == 0 ? "" : ", ") + (n < most_listed ? to_text(squares[n]) : "...");
  args.emplace_back(name, listed);
  args.emplace_back(name + "_last", squares.empty() ? "" : to_text(squares.back()));
  args.emplace_back(name + "_count", squares.size());
}

/// A move with no mark claims nothing. Records differ on whether the king's capture has one.
Checked<void> check_marks(std::vector<Square> marks, const Game& game) {
  if (game.outcome() && game.outcome()->reason == Reason::king_captured)
    std::erase(marks, game.position().board.king());
  std::sort(marks.begin(), marks.end());
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  const auto& captures = game.history().back().captures;
  if (marks.empty() || marks == captures) return {};
  words::Phrase mismatch{"record.wrong_captures", {{"variant", game.profile().name}}};
  add_squares(mismatch.args, "marked", marks);
  add_squares(mismatch.args, "captured", captures);
  return fault(std::move(mismatch));
}

Checked<void> play_recorded(Game& game, const RecordedMove& recorded) {
  game.overlook_repetition();
  if (game.outcome())
    return fault({"record.already_over", {{"verdict", verdict(*game.outcome(), game.profile())}}});
  if (const auto objection = game.rules().object_to(game.position(), recorded.move))
    return fault(explain(*objection, game.profile()));
  game.play(recorded.move);
  return check_marks(recorded.marks, game);
}

Claim claim_of(const Record& record) {
  const std::string result = normalise(record.tag("result"));
  if (result == "1") return Claim::side_one_won;
  if (result == "-1") return Claim::side_two_won;
  return result == "0" ? Claim::draw : record.claim;
}

std::optional<Outcome> stated_outcome(const Record& record, const Game& game) {
  const auto named = parse_reason(record.tag("reason"));
  if (named == Reason::aborted) return Outcome{std::nullopt, *named};
  const bool timed_out = normalise(record.tag("termination")).find("time") != std::string::npos;
  const Reason loss =
      named.value_or(record.stop_word.value_or(timed_out ? Reason::timeout : Reason::resignation));
  switch (claim_of(record)) {
    case Claim::side_one_won: return Outcome{Side::one, loss};
    case Claim::side_two_won: return Outcome{Side::two, loss};
    case Claim::draw: return Outcome{std::nullopt, named.value_or(Reason::agreement)};
    case Claim::none:
      if (record.stop_word) return Outcome{opponent(game.position().turn), loss};
      break;
    case Claim::no_result: break;
  }
  return std::nullopt;
}

}  // namespace

Replayed replay(const Record& record, const SharedRules& rules, int& played) {
  played = 0;
  const auto start = start_of(record, *rules);
  if (!start) return tl::make_unexpected(RecordFault{record.line, start.error().phrase});

  Game game(rules, *start);
  bool played_past_repetition = false;
  for (auto next = record.moves.begin(); next != record.moves.end(); ++played) {
    RecordedMove recorded = *next++;
    // With nothing to place, two lone squares are a move that was written with a space.
    const bool is_half = recorded.move.is_placement() && recorded.marks.empty() &&
                         game.position().hand[game.position().turn] == 0;
    if (is_half && next != record.moves.end() && next->move.is_placement()) {
      recorded = {{recorded.move.to, next->move.to}, next->marks, next->line};
      ++next;
    }
    played_past_repetition |= game.outcome().has_value();
    if (const auto fits = play_recorded(game, recorded); !fits) {
      return tl::make_unexpected(RecordFault{recorded.line,
                                             {"record.bad_move",
                                              {{"number", played + 1},
                                               {"move", to_text(recorded.move)},
                                               {"fault", fits.error().phrase}}}});
    }
  }
  // Players who ignored one repetition were not playing by that rule.
  if (played_past_repetition) game.overlook_repetition();
  const auto outcome = game.outcome() ? game.outcome() : stated_outcome(record, game);
  const auto& sides = rules->profile().family.sides;
  return RecordedGame{
      std::move(game),
      outcome,
      {{text_of(record, sides[Side::one].name), text_of(record, sides[Side::two].name)}},
      std::string(record.tag("date")),
      record.line};
}

Checked<SharedRules> rules_of(const Record& record) {
  SharedRules named = find_preset(normalise(record.tag("variant")));
  if (record.tag("rules").empty()) return named;
  return parse_rules(custom_id, text_of(record, "rules")).map([&](const SharedRules& rules) {
    // With a position tag, the start in the rules is only a copy of that position.
    const Position& start = rules->profile().start;
    const bool is_set_up = named && !record.tag("position").empty() &&
                           named->profile().size() == start.board.size() &&
                           &named->profile().family == &rules->profile().family &&
                           named->rules_string_from(start) == rules->rules_string();
    return is_set_up ? named : as_preset(rules);
  });
}

}  // namespace taflhall::core::records
