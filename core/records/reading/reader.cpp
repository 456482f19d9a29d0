#include "core/records/reading/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/notation/scan.hpp"
#include "core/records/replaying/ending.hpp"
#include "core/records/tags.hpp"

namespace taflhall::core::records {
namespace {

using TokenKind = Token::Kind;

bool has_token(Tokens tokens, TokenKind kind) {
  return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

/// The tokens up to the next move or mark.
Tokens run_at(Tokens tokens) {
  return {tokens.begin(), std::ranges::find_if(tokens, [](const Token& token) {
            return token.kind == TokenKind::move || token.kind == TokenKind::mark;
          })};
}

/// A title, a table's heading or a result, where a square such as "A1" is only a word.
bool is_prose(const TextLine& line) {
  const Tokens tokens = line.tokens();
  const auto word = std::ranges::find(tokens, TokenKind::word, &Token::kind);
  if (word == tokens.end() || std::ranges::any_of(tokens, &Token::resembles_move)) return false;
  if (!has_token({tokens.begin(), word}, TokenKind::move)) {
    const Reading reading = read_result(line.plain(tokens));
    return !reading.is_whole || !reading.statement.is_stop ||
           reading.statement.claim != Claim::none;
  }
  const Reading rest = read_result(line.plain({word, tokens.end()}));
  return tokens.front().kind != TokenKind::number && !rest.is_whole && !rest.has_doubt;
}

/// As under a title. After a move, it is a resignation.
bool is_ruled_line(Tokens tokens) { return tokens.size() == 1 && tokens[0].text == "---"; }

words::Phrase not_a_move(std::string_view text) {
  return {"record.not_a_move", {{"text", scan::excerpt(text)}}};
}

std::string_view first_word(const TextLine& line, Tokens tokens) {
  return line.written({std::ranges::find(tokens, TokenKind::word, &Token::kind), 1});
}

}  // namespace

Reader::Reader(std::function<void(Record)> on_record)
    : on_record_(std::move(on_record)),
      lines_([this](std::string_view line, bool is_whole) { read_line(line, is_whole); }) {}

void Reader::finish() {
  lines_.finish();
  if (const auto opened = brackets_.open_since()) {
    line_ = *opened;
    fail({"record.open_bracket"});
  }
  if (draft_) release_held();
  if (draft_ && interruption_) draft_->record.aside = interruption_;
  emit();
}

void Reader::read_line(std::string_view text, bool is_whole) {
  ++line_;
  if (!is_whole) return fail({"record.long_line", {{"most", LineSplitter::max_line_bytes}}});
  const TextLine line(brackets_.filter(text, line_));
  const Tokens tokens = line.tokens();
  if (tokens.size() > max_tokens_a_line || line.brackets().size() > max_tokens_a_line) {
    // Reading it may find a more telling fault.
    if (has_token(tokens, TokenKind::move)) read_moves(line, tokens, {});
    return fail({"record.too_many_words", {{"most", max_tokens_a_line}}});
  }

  if (line.address()) {
    read_variation_row(line);
  } else if (const auto row = as_archive_row(tokens)) {
    read_archive_row(line, *row);
  } else if (is_prose(line) || (!has_moves() && is_ruled_line(tokens))) {
    has_moves() ? read_afterword(line) : read_title(line);
  } else {
    read_main_row(line);
  }
  if (!brackets_.open_since()) follows_blank_ = scan::trim(text).empty();
}

void Reader::read_archive_row(const TextLine& line, const ArchiveRow& row) {
  // Tags above the first row are its own.
  if (draft_ && (has_moves() || draft_->record.fault || draft_->record.stated.ends_game())) emit();
  current().record.is_archive_row = true;
  current().record.aside.reset();  // a heading of the columns
  read_moves(line, row.moves, line.brackets());
  Statement result{Claim::no_result};
  if (!row.result.empty()) {
    const Reading reading = read_result("result " + std::string(line.plain(row.result)));
    result = reading.statement;
    if (!reading.is_whole || !result.ends_game())
      fail({"record.not_a_result", {{"text", scan::excerpt(line.written(row.result))}}});
  }
  if (result.claim != Claim::no_result || current().record.stated.claim == Claim::none)
    state(result);
  emit();
}

void Reader::read_variation_row(const TextLine& line) {
  const Tokens tokens = line.tokens();
  const auto first_move = std::ranges::find(tokens, TokenKind::move, &Token::kind);
  const auto gaps = std::ranges::count(tokens.begin(), first_move, TokenKind::gap, &Token::kind);
  current();
  release_held();
  current().go_to(*line.address(), static_cast<int>(gaps), line_);
  read_moves(line, tokens, line.brackets());
}

void Reader::read_main_row(const TextLine& line) {
  const Tokens tokens = line.tokens();
  auto brackets = line.brackets();
  for (; !brackets.empty() && (tokens.empty() || line.is_before(brackets[0], tokens[0]));
       brackets = brackets.subspan(1)) {
    read_bracket(brackets[0]);
  }
  const bool has_move = has_token(tokens, TokenKind::move);
  if (!has_move && !has_token(tokens, TokenKind::word) && (!draft_ || tokens.empty())) return;

  const bool is_first_turn = tokens.front().kind == TokenKind::number && tokens.front().text == "1";
  if (draft_ && has_move &&
      (draft_->record.stated.claim != Claim::none ||
       (is_first_turn && draft_->record.moves().size() > 1))) {
    emit();
  }
  if (has_move && interruption_) {
    const std::string_view prose = interruption_->text;
    current().fail(interruption_->line, not_a_move(prose.substr(0, prose.find(' '))));
  }
  current();
  release_held();
  current().go_to_main_line();
  read_moves(line, tokens, brackets);
}

void Reader::read_moves(const TextLine& line, Tokens tokens, std::span<const Bracket> brackets) {
  while (!tokens.empty()) {
    const Token& token = tokens.front();
    for (; !brackets.empty() && line.is_before(brackets[0], token); brackets = brackets.subspan(1))
      read_bracket(brackets[0]);
    const Tokens run = run_at(tokens);
    if (token.kind == TokenKind::move) {
      RecordedMove move = token.recorded;
      move.line = line_;
      current().add_move(std::move(move));
    } else if (token.kind == TokenKind::mark) {
      current().add_mark(token.text);
    } else if (has_token(run, TokenKind::word)) {
      read_words(line, run);
    } else {
      for (const Token& one : run) {
        // A comment before a turn's number is about the turn before.
        for (; !brackets.empty() && line.is_before(brackets[0], one);
             brackets = brackets.subspan(1))
          read_bracket(brackets[0]);
        std::string_view digits = one.text;
        const auto number = scan::take_number(digits);
        number ? current().begin_turn(*number) : current().add_gap();
      }
    }
    tokens = tokens.subspan(std::max<std::size_t>(run.size(), 1));
  }
  for (const Bracket& bracket : brackets) read_bracket(bracket);
}

/// Among the moves, words can only be the result.
void Reader::read_words(const TextLine& line, Tokens run) {
  Draft& draft = current();
  if (draft.record.fault) return;
  if (draft.is_in_variation()) {
    const bool ends_line = run.end() == line.tokens().end();
    if (!ends_line || std::ranges::any_of(run, &Token::resembles_move))
      return draft.cut_variation(line_, not_a_move(first_word(line, run)));
    return draft.add_comment({'{', std::string(line.written(run)), line_});
  }
  const Reading reading = read_result(line.plain(run), naming_of(draft.record));
  if (reading.is_whole && reading.statement.ends_game()) return state(reading.statement);
  if (!reading.has_doubt) return fail(not_a_move(first_word(line, run)));
  fail(unclear_result(line.written(run)));
}

void Reader::read_title(const TextLine& line) {
  for (const Bracket& bracket : line.brackets()) {
    const auto written = as_tag(bracket);
    if (written && (bracket.starts_line || is_standard_tag(written->tag.name)))
      read_bracket(bracket);
  }
  const Tokens tokens = line.tokens();
  const Reading reading =
      read_result(line.plain(tokens), draft_ ? naming_of(draft_->record) : Naming{});
  const bool is_labelled = tokens.size() > 1 && tokens.front().text == "result" &&
                           (reading.is_whole || line.plain(tokens).starts_with("result:"));
  if (is_labelled && !(draft_ && draft_->record.has_tag("result"))) {
    read_tag({"result", std::string(line.written(tokens.subspan(1)))});
  } else if (reading.statement.claim != Claim::none || reading.has_doubt) {
    std::optional<Quotation>& aside = draft_ ? draft_->record.aside : result_above_;
    aside = Quotation{line_, std::string(line.written(tokens))};
  }
}

/// The result, or the title of the next game.
void Reader::read_afterword(const TextLine& line) {
  const Tokens tokens = line.tokens();
  Record& record = draft_->record;
  const bool was_over = record.stated.claim != Claim::none;
  const Reading reading = read_result(line.plain(tokens), naming_of(record));
  const bool is_result = reading.statement.ends_game() || reading.statement.reason;
  const Quotation quoted{line_, std::string(line.written(tokens))};
  draft_->go_to_main_line();
  if (was_over) {
    if (reading.is_whole && !record.stated.add(reading.statement))
      warn(record.warnings, line_, {"record.passed_over", {{"text", scan::excerpt(quoted.text)}}});
    if (!reading.is_whole && (is_result || reading.has_doubt)) result_above_ = quoted;
  } else {
    state(reading.statement);
    if (reading.has_doubt && !record.doubt) record.doubt = quoted;
    if (!reading.statement.ends_game() && !interruption_) interruption_ = quoted;
    if (!is_result && !reading.has_doubt && tokens.front().kind != TokenKind::word)
      fail(not_a_move(first_word(line, tokens)));
  }
  for (const Bracket& bracket : line.brackets()) {
    const auto written = as_tag(bracket);
    if (is_result || (written && is_standard_tag(written->tag.name))) read_bracket(bracket);
  }
}

void Reader::state(const Statement& statement) {
  if (!current().record.stated.add(statement)) fail({"record.results_disagree"});
}

void Reader::read_bracket(const Bracket& bracket) {
  auto written = as_tag(bracket);
  // A bar parts the comments on a turn's moves, so this only looks like a tag.
  if (written && has_moves() && !written->is_quoted &&
      written->tag.value.find('|') != std::string::npos) {
    written.reset();
  }
  if (written && is_standard_tag(written->tag.name)) return read_tag(std::move(written->tag));
  if (!draft_) return hold(bracket);
  if (written && !has_moves()) return draft_->add_tag(std::move(written->tag), bracket.line);
  if (written && bracket.starts_line &&
      (written->is_quoted || follows_blank_ || !held_.empty() ||
       draft_->record.stated.ends_game())) {
    return hold(bracket);
  }
  release_held();
  if (!read_as_variation(bracket)) draft_->add_comment(bracket);
}

void Reader::read_tag(Tag tag) {
  if (draft_) {
    const Record& record = draft_->record;
    const bool closes_game =
        (tag.name == "result" || tag.name == "termination") && held_.empty() && record.tags.empty();
    if (!closes_game && (has_moves() || record.has_tag(tag.name))) emit();
  }
  current().add_tag(std::move(tag), line_);
}

/// As in chess: "(12. d1-d3 e5-e2)" stands in place of the move before it.
bool Reader::read_as_variation(const Bracket& bracket) {
  // Each level reads the text again, so a longer one is only a comment.
  constexpr std::size_t most_bytes = 32'768;
  if (bracket.opener != '(' || bracket.text.size() > most_bytes) return false;
  BracketFilter filter;
  const TextLine inside(filter.filter(bracket.text, bracket.line));
  const Tokens tokens = inside.tokens();
  if (filter.open_since() || inside.address() || !has_token(tokens, TokenKind::move) ||
      tokens.front().kind != TokenKind::number || has_token(tokens, TokenKind::word) ||
      std::ranges::any_of(inside.brackets(),
                          [](const Bracket& one) { return as_tag(one).has_value(); })) {
    return false;
  }
  return draft_->read_alternative(bracket.line,
                                  [&] { read_moves(inside, tokens, inside.brackets()); });
}

void Reader::hold(const Bracket& bracket) {
  held_.push_back(bracket);
  held_bytes_ += bracket.text.size();
  if (held_.size() <= Annotations::max_tags && held_bytes_ <= Annotations::max_text_bytes) return;
  current();
  release_held();
}

void Reader::release_held() {
  held_bytes_ = 0;
  for (const Bracket& bracket : std::exchange(held_, {})) {
    auto written = draft_->has_moves() ? std::nullopt : as_tag(bracket);
    written ? draft_->add_tag(std::move(written->tag), bracket.line) : draft_->add_comment(bracket);
  }
}

Draft& Reader::current() {
  if (draft_) return *draft_;
  draft_.emplace(held_.empty() ? line_ : held_.front().line);
  draft_->record.aside = std::exchange(result_above_, std::nullopt);
  release_held();
  return *draft_;
}

void Reader::emit() {
  interruption_.reset();
  if (!draft_) return;
  Record record = std::move(draft_->record);
  draft_.reset();
  on_record_(std::move(record));
}

}  // namespace taflhall::core::records
