#include "core/records/tokens.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"

namespace taflhall::core::records {
namespace {

constexpr std::string_view field_separators = ",;\t|";
constexpr std::string_view token_separators = ",;\t| \"'";

struct Lookalike {
  std::string_view text;
  char ascii;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {"\u2010", '-'}, {"\u2011", '-'}, {"\u2012", '-'}, {"\u2013", '-'}, {"\u2014", '-'},
    {"\u2212", '-'}, {"\u00A0", ' '}, {"\u2007", ' '}, {"\u2009", ' '}, {"\u202F", ' '},
    {"\u200B", ' '}, {"\u3000", ' '}, {"\uFEFF", ' '}, {"\u201C", '"'}, {"\u201D", '"'},
    {"\u2018", '"'}, {"\u2019", '"'}, {"\u00D7", 'x'}, {"\u2026", '.'},
});

/// "d1", or "kd1" with the letter of its piece. Leaves `text` alone if there is no square.
std::optional<Square> take_piece_square(std::string_view& text) {
  std::string_view rest = text;
  if (rest.size() > 2 && (rest[0] == 'k' || rest[0] == 't') && !scan::is_digit(rest[1]))
    rest.remove_prefix(1);
  if (rest.empty() || rest.front() < 'a' || rest.front() >= 'a' + max_board_size)
    return std::nullopt;
  const int file = rest.front() - 'a';
  rest.remove_prefix(1);
  const int rank = scan::take_number(rest).value_or(0);
  if (rank < 1 || rank > 99) return std::nullopt;
  text = rest;
  return square_at(file, rank - 1);
}

/// A square that follows one of `signs`, with or without spaces round the sign.
std::optional<Square> take_after(std::string_view& text, std::string_view signs) {
  std::string_view rest = text;
  scan::skip(rest, " ");
  if (rest.empty() || signs.find(rest.front()) == std::string_view::npos) return std::nullopt;
  rest.remove_prefix(1);
  scan::skip(rest, " ");
  const auto square = take_piece_square(rest);
  if (square) text = rest;
  return square;
}

std::optional<RecordedMove> take_move(std::string_view& text) {
  std::string_view rest = text;
  const auto first = take_piece_square(rest);
  if (!first) return std::nullopt;
  auto second = take_piece_square(rest);
  if (!second) second = take_after(rest, "-");
  RecordedMove recorded{second ? Move{*first, *second} : Move::placement(*first)};
  while (const auto mark = take_after(rest, recorded.marks.empty() ? "x" : "x/"))
    recorded.marks.push_back(*mark);

  // A dash after a move warns of the king's escape. After one square, it is a move cut short.
  scan::skip(rest, second ? "+-!?#." : "+!?#.");
  if (!rest.empty() && token_separators.find(rest.front()) == std::string_view::npos)
    return std::nullopt;
  text = rest;
  return recorded;
}

/// "12", "12." or "12)", even when the move follows with no space.
bool take_count(std::string_view& text) {
  std::string_view rest = text;
  if (!scan::take_number(rest)) return false;
  const std::size_t before_stop = rest.size();
  scan::skip(rest, ".):");
  if (rest.size() == before_stop && !rest.empty() &&
      token_separators.find(rest.front()) == std::string_view::npos)
    return false;
  text = rest;
  return true;
}

}  // namespace

std::string normalise(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    const auto* found = (line.front() & 0x80) == 0
                            ? lookalikes.end()
                            : std::ranges::find_if(lookalikes, [&](const Lookalike& lookalike) {
                                return line.starts_with(lookalike.text);
                              });
    plain += found == lookalikes.end() ? scan::to_lower(line.front()) : found->ascii;
    line.remove_prefix(found == lookalikes.end() ? 1 : found->text.size());
  }
  return plain;
}

std::vector<Token> tokenise(std::string_view line) {
  std::vector<Token> tokens;
  for (;;) {
    const auto gap = line.substr(0, line.find_first_not_of(token_separators));
    line.remove_prefix(gap.size());
    if (line.empty() || tokens.size() > max_tokens_a_line) return tokens;

    const std::string_view start = line;
    Token token{.starts_field = gap.find_first_of(field_separators) != std::string_view::npos};
    if (auto recorded = take_move(line)) {
      token.kind = Token::Kind::move;
      token.recorded = std::move(*recorded);
    } else if (take_count(line)) {
      token.kind = Token::Kind::number;
    } else {
      line.remove_prefix(std::min(line.find_first_of(token_separators), line.size()));
    }
    token.text = scan::trim(start.substr(0, start.size() - line.size()), ".):!");
    // What is only dots stands for a move that is written elsewhere.
    if (!token.text.empty()) tokens.push_back(std::move(token));
  }
}

}  // namespace taflhall::core::records
