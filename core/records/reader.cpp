#include "core/records/reader.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"
#include "core/rules/game.hpp"

namespace taflhall::core::records {
namespace {

using Tokens = std::span<const Token>;
using Kind = Token::Kind;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<Reason> stop_word(std::string_view word) {
  if (is_one_of(word, {"resigned", "resigns", "resign", "---"})) return Reason::resignation;
  if (word == "timeout") return Reason::timeout;
  return std::nullopt;
}

std::optional<Claim> win_by(std::string_view side) {
  if (is_one_of(side, {"black", "attackers", "gold"})) return Claim::side_one_won;
  if (is_one_of(side, {"white", "defenders", "silver"})) return Claim::side_two_won;
  return std::nullopt;
}

/// "Black won", "White resigns" or "Draw", and how many tokens it takes up.
std::optional<std::pair<Claim, std::size_t>> claim_at(Tokens tokens) {
  if (is_one_of(tokens[0].text, {"draw", "drawn"})) return {{Claim::draw, 1}};
  const auto win = tokens.size() > 1 ? win_by(tokens[0].text) : std::nullopt;
  if (win && is_one_of(tokens[1].text, {"won", "wins", "win"})) return {{*win, 2}};
  if (win && stop_word(tokens[1].text))
    return {{*win == Claim::side_one_won ? Claim::side_two_won : Claim::side_one_won, 1}};
  return std::nullopt;
}

struct ArchiveRow {
  Tokens moves;
  Tokens result;  // one token, or none
};

/// "moves,count,count,result". It is known by its counts or, if a spreadsheet has spoiled those,
/// by its commas and its result.
std::optional<ArchiveRow> as_archive_row(Tokens tokens, std::string_view line) {
  const auto is_count = [](const Token& token) {
    return token.kind == Kind::number && token.starts_field;
  };
  const auto counts = std::ranges::adjacent_find(
      tokens, [&](const Token& a, const Token& b) { return is_count(a) && is_count(b); });
  if (counts != tokens.end() && tokens.end() - counts <= 3)
    return {{{tokens.begin(), counts}, {counts + 2, tokens.end()}}};

  const bool has_result = tokens.back().starts_field &&
                          is_one_of(tokens.back().text, {"black", "white", "draw", "ongoing"});
  const auto fields = std::ranges::find_if(tokens, &Token::starts_field);
  const bool has_columns = std::ranges::count(line, ',') + std::ranges::count(line, ';') >= 3;
  if (!has_result || !has_columns || tokens.front().kind != Kind::move ||
      std::ranges::find(fields, tokens.end(), Kind::move, &Token::kind) != tokens.end()) {
    return std::nullopt;
  }
  return {{{tokens.begin(), fields}, tokens.last(1)}};
}

/// "12b.1.3a. d2-c2"
bool is_variation(std::string_view line) {
  scan::skip(line, " \t");
  return scan::take_number(line) && line.size() > 2 && line[0] >= 'a' && line[0] <= 'z' &&
         line[1] == '.' && scan::is_digit(line[2]);
}

/// As "d1-dd3" does. Such a word is a mistake to report, not a title to pass over.
bool resembles_move(const Token& token) {
  const auto text = token.text;
  const auto dash = text.find('-');
  if (token.kind == Kind::move) return !token.recorded.move.is_placement();
  return token.kind == Kind::word && dash >= 2 && dash <= 4 && !scan::is_digit(text[0]) &&
         scan::is_digit(text[dash - 1]);
}

bool is_prose(Tokens tokens) {
  return std::ranges::none_of(tokens, resembles_move) &&
         std::ranges::any_of(tokens, [](const Token& token) {
           return token.kind == Kind::word && !stop_word(token.text);
         });
}

words::Phrase not_a_move(std::string_view text) {
  return {"record.not_a_move", {{"text", scan::excerpt(text)}}};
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
  emit();
}

void Reader::read_line(std::string_view line, bool is_whole) {
  ++line_;
  if (!is_whole) return fail({"record.long_line", {{"most", LineSplitter::max_line_bytes}}});
  const std::string text =
      normalise(brackets_.filter(line, line_, [this](std::string key, std::string_view value) {
        read_tag(std::move(key), value);
      }));
  if (is_variation(text) || scan::trim(text).starts_with('#')) return;
  const std::vector<Token> all = tokenise(text);
  const Tokens tokens(all);
  if (tokens.empty()) return;
  if (tokens.size() > max_tokens_a_line) {
    if (!is_prose(tokens)) read_moves(tokens);  // which may find a more telling fault
    return fail({"record.too_many_words", {{"most", max_tokens_a_line}}});
  }

  if (const auto row = as_archive_row(tokens, text))
    return read_archive_row(row->moves, row->result);
  is_prose(tokens) ? read_prose(tokens) : read_moves(tokens);
}

void Reader::read_tag(std::string key, std::string_view value) {
  const bool follows_moves = record_ && !record_->moves.empty();
  // A bar parts the comments on a turn's two moves, so this only looks like a tag.
  if (follows_moves && value.find('|') != std::string_view::npos) return;
  const bool closes_game =
      is_one_of(key, {"result", "termination"}) && record_ && record_->tags.empty();
  if (record_ && !closes_game && (follows_moves || record_->tags.contains(key))) emit();
  current().tags.emplace(std::move(key), value);
}

void Reader::read_archive_row(Tokens moves, Tokens result) {
  emit();
  current().is_archive_row = true;
  for (const Token& token : moves) add(token);
  const auto word = result.empty() ? "ongoing" : result.front().text;
  const auto claim =
      word == "ongoing" ? Claim::no_result : (word == "draw" ? Claim::draw : win_by(word));
  if (!claim) fail({"record.not_a_result", {{"text", scan::excerpt(word)}}});
  current().claim = claim.value_or(Claim::no_result);
  emit();
}

void Reader::read_moves(Tokens tokens) {
  const bool has_move = std::ranges::find(tokens, Kind::move, &Token::kind) != tokens.end();
  const bool is_first_turn = tokens.front().kind == Kind::number && tokens.front().text == "1";
  if (record_ && has_move &&
      (record_->claim != Claim::none || (is_first_turn && record_->moves.size() > 1)))
    emit();
  if (!record_ &&
      std::ranges::all_of(tokens, [](const Token& token) { return token.kind == Kind::number; }))
    return;
  if (has_move && interruption_ && !current().fault) current().fault = interruption_;

  while (!tokens.empty()) {
    const auto claim = claim_at(tokens);
    if (claim) {
      current().claim = claim->first;
    } else {
      add(tokens.front());
    }
    tokens = tokens.subspan(claim ? claim->second : 1);
  }
}

/// A title, a table's heading or a result.
void Reader::read_prose(Tokens tokens) {
  if (!record_ || record_->moves.empty()) return;
  for (Tokens rest = tokens; !rest.empty(); rest = rest.subspan(1)) {
    if (const auto reason = stop_word(rest.front().text)) record_->stop_word = reason;
    const auto claim = claim_at(rest);
    if (claim && record_->claim == Claim::none) record_->claim = claim->first;
    if (claim && rest.back().text == "time") record_->stop_word = Reason::timeout;
  }
  if (record_->claim != Claim::none) return;
  const auto word = std::ranges::find(tokens, Kind::word, &Token::kind)->text;
  if (tokens.front().kind != Kind::word) return fail(not_a_move(word));
  if (!interruption_) interruption_ = RecordFault{line_, not_a_move(word)};
}

void Reader::add(const Token& token) {
  Record& record = current();
  if (token.kind == Kind::word) {
    record.stop_word = stop_word(token.text);
    if (!record.stop_word) fail(not_a_move(token.text));
  } else if (token.kind == Kind::move) {
    if (record.stop_word) return fail({"record.move_after_result"});
    // Twice the limit, since "d1 d3" is two of these until the rules are known.
    if (record.moves.size() >= std::size_t{2} * move_limit)
      return fail({"record.too_many_moves", {{"most", move_limit}}});
    record.moves.push_back(token.recorded);
    record.moves.back().line = line_;
  }
}

Record& Reader::current() { return record_ ? *record_ : record_.emplace(Record{line_}); }

void Reader::fail(words::Phrase phrase) {
  if (!current().fault) current().fault = RecordFault{line_, std::move(phrase)};
}

void Reader::emit() {
  interruption_.reset();
  if (record_) on_record_(*std::exchange(record_, std::nullopt));
}

}  // namespace taflhall::core::records
