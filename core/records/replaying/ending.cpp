#include "core/records/replaying/ending.hpp"

#include "core/notation/scan.hpp"
#include "core/records/reading/tokens.hpp"
#include "core/records/tags.hpp"

namespace taflhall::core::records {
namespace {

/// All that a record says of its end.
struct Testimony {
  Statement statement;
  std::optional<Reason> named;  // by our own tag, which leaves nothing to interpret
  std::optional<Quotation> doubt;
  std::optional<Quotation> unread_reason;
  bool is_consistent = true;
};

Reading read_result_tag(const std::string& value, const Naming& naming) {
  const std::string plain = normalise(value);
  if (plain == "1" || plain == "+1") return {{Claim::side_one_won}};
  if (plain == "-1") return {{Claim::side_two_won}};
  if (plain == "0") return {{Claim::draw}};
  if (scan::trim(plain, "?*-").empty() || plain == "unknown" || plain == "none") return {};
  return read_result("result " + value, naming);
}

Testimony testimony_of(const Record& record) {
  const Naming naming = naming_of(record);
  Testimony all{record.stated, parse_reason(normalise(record.tag("reason"))), record.doubt};
  const auto hear = [&](const Reading& reading, const std::string& text) {
    all.is_consistent &= all.statement.add(reading.statement);
    if (reading.has_doubt && !all.doubt) all.doubt = {record.line, text};
  };

  const std::string result = text_of(record, "result");
  const Reading tagged = read_result_tag(result, naming);
  if (tagged.statement.claim != Claim::none && all.statement.claim == Claim::no_result)
    all.statement.claim = Claim::none;
  hear(tagged, result);
  if (all.named) return all;

  for (const auto* name : {"reason", "termination"}) {
    const std::string text = text_of(record, name);
    const Reading reading = read_result(text, naming);
    hear(reading, text);
    if (!reading.is_whole) all.unread_reason = {record.line, text};
  }
  // A comment may only foresee the result, so it can give the reason and nothing more.
  const Reading comment = read_result(record.last_comment, naming);
  if (comment.is_whole && all.statement.ends_game() && !all.statement.reason &&
      (comment.statement.claim == Claim::none || comment.statement.claim == all.statement.claim)) {
    all.statement.reason = comment.statement.reason;
  }
  return all;
}

std::optional<Outcome> stated_outcome(const Testimony& testimony, const Game& game) {
  const auto& [claim, said, is_stop] = testimony.statement;
  if (testimony.named == Reason::aborted) return Outcome{std::nullopt, Reason::aborted};
  if (testimony.named == Reason::unfinished) return std::nullopt;
  const bool has_repeated = game.outcome() && game.outcome()->reason == Reason::repetition;
  const Reason usual = claim == Claim::draw ? Reason::agreement : Reason::resignation;
  const Reason reason =
      testimony.named.value_or(said.value_or(has_repeated ? Reason::repetition : usual));
  switch (claim) {
    case Claim::side_one_won: return Outcome{Side::one, reason};
    case Claim::side_two_won: return Outcome{Side::two, reason};
    case Claim::draw: return Outcome{std::nullopt, reason};
    case Claim::none:
      if (is_stop && !game.outcome()) return Outcome{opponent(game.position().turn), reason};
      break;
    case Claim::no_result: break;
  }
  return std::nullopt;
}

/// What a reader might take for the result of a game that has none.
std::optional<Quotation> passed_over(const Record& record) {
  if (record.aside) return record.aside;
  for (const std::string name : {"winner", "outcome"}) {
    if (!record.tag(name).empty()) return {{record.line, name + ": " + text_of(record, name)}};
  }
  // Where a tag says that there is no result, a comment can only foresee one.
  if (record.has_tag("result") || record.moves().empty()) return std::nullopt;
  const Statement said = read_result(record.last_comment, naming_of(record)).statement;
  if (!said.ends_game() || said.claim == Claim::no_result) return std::nullopt;
  return {{record.moves().back().line, record.last_comment}};
}

words::Args quoting(const Quotation& quotation) {
  return {{"text", scan::excerpt(quotation.text)}};
}

}  // namespace

tl::expected<std::optional<Outcome>, RecordFault> ending_of(const Record& record, const Game& game,
                                                            std::vector<RecordFault>& warnings) {
  const Testimony testimony = testimony_of(record);
  const auto& [statement, named, doubt, unread_reason, is_consistent] = testimony;
  if (!is_consistent && !game.outcome())
    return tl::make_unexpected(RecordFault{record.line, {"record.results_disagree"}});

  const auto stated = stated_outcome(testimony, game);
  auto outcome = game.outcome() ? game.outcome() : stated;
  if (!is_consistent || (stated && stated->winner != outcome->winner)) {
    // Programs and clubs differ over who wins by repetition, so there the record knows best.
    if (is_consistent && outcome->reason == Reason::repetition) {
      outcome = stated;
    } else {
      warn(warnings, record.line,
           {"record.board_overrules", {{"verdict", verdict(*outcome, game.profile())}}});
    }
  }

  if (doubt && !outcome)
    return tl::make_unexpected(RecordFault{doubt->line, unclear_result(doubt->text)});
  if (unread_reason && outcome && !game.outcome() && !statement.reason) {
    words::Phrase assumed{"record.reason_assumed", quoting(*unread_reason)};
    assumed.args.emplace_back("verdict", verdict(*outcome, game.profile()));
    warn(warnings, unread_reason->line, std::move(assumed));
  } else if (const auto unread = outcome ? doubt : passed_over(record)) {
    warn(warnings, unread->line, {"record.passed_over", quoting(*unread)});
  }
  return outcome;
}

words::Phrase unclear_result(std::string_view text) {
  return {"record.unclear_result", {{"text", scan::excerpt(text)}}};
}

}  // namespace taflhall::core::records
