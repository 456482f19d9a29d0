#include "core/records/reading/tokens.hpp"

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
    {"\u2018", '"'}, {"\u2019", '"'}, {"\u00D7", 'x'}, {"\u2026", '.'}, {"\u2015", '-'},
});

/// Removes one character, or one byte of one, and gives what it becomes.
char take_plain(std::string_view& line) {
  const char first = line.front();
  const auto* found = (first & 0x80) == 0
                          ? lookalikes.end()
                          : std::ranges::find_if(lookalikes, [&](const Lookalike& lookalike) {
                              return line.starts_with(lookalike.text);
                            });
  line.remove_prefix(found == lookalikes.end() ? 1 : found->text.size());
  if (found != lookalikes.end()) return found->ascii;
  return first == '\n' ? ' ' : scan::to_lower(first);
}

bool is_at_end(std::string_view rest) {
  return rest.empty() || token_separators.find(rest.front()) != std::string_view::npos;
}

/// "d1", or "kd1" with the letter of its piece. Leaves `text` alone if there is no square.
std::optional<Square> take_piece_square(std::string_view& text) {
  std::string_view rest = text;
  if (rest.size() > 2 && std::string_view("tcnk").find(rest[0]) != std::string_view::npos &&
      !scan::is_digit(rest[1]))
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
  rest.remove_prefix(rest.starts_with("^=") || rest.starts_with("=^") ? 2 : 1);
  scan::skip(rest, " ");
  const auto square = take_piece_square(rest);
  if (square) text = rest;
  return square;
}

/// "x", "xx" or "x2", which name no square.
int take_capture_count(std::string_view& text) {
  std::string_view rest = text;
  scan::skip(rest, " ");
  const std::size_t crosses = std::min(rest.find_first_not_of('x'), rest.size());
  if (crosses == 0 || crosses > Captures::static_capacity) return 0;
  rest.remove_prefix(crosses);
  if (!rest.empty() && rest.front() >= 'a' && rest.front() <= 'z') return 0;
  const auto number = crosses == 1 ? scan::take_number(rest) : static_cast<int>(crosses);
  text = rest;
  return number.value_or(RecordedMove::some);
}

/// Adds the move, and then whatever is joined to it: a mark, and the "---" of a resignation.
bool take_move(std::string_view& text, std::uint32_t field, std::vector<Token>& tokens) {
  std::string_view rest = text;
  const auto first = take_piece_square(rest);
  if (!first) return false;
  auto second = take_piece_square(rest);
  if (!second) second = take_after(rest, "-^=");
  RecordedMove recorded{second ? Move{*first, *second} : Move::placement(*first)};
  while (const auto mark = take_after(rest, recorded.marks.empty() ? "x" : "x/"))
    recorded.marks.push_back(*mark);
  if (recorded.marks.empty()) recorded.capture_count = take_capture_count(rest);

  const std::string_view move = text.substr(0, text.size() - rest.size());
  const std::string_view signs = rest.substr(0, rest.find_first_not_of("+-!?#."));
  rest.remove_prefix(signs.size());
  const auto stop = signs.find("---");
  const std::string_view mark = scan::trim(signs.substr(0, stop), ".");
  // A dash after a move warns of the king's escape. After one square, it is a move cut short.
  if (!is_at_end(rest) || (!second && mark.find('-') != std::string_view::npos)) return false;
  tokens.push_back({Token::Kind::move, field, move, std::move(recorded)});
  if (!mark.empty()) tokens.push_back({Token::Kind::mark, field, mark});
  if (stop != std::string_view::npos)
    tokens.push_back({Token::Kind::word, field, signs.substr(stop, 3)});
  text = rest;
  return true;
}

/// "12", "12." or "12)", even when the move follows with no space.
bool take_count(std::string_view& text) {
  std::string_view rest = text;
  if (!scan::take_number(rest)) return false;
  const std::size_t before_stop = rest.size();
  scan::skip(rest, ".):");
  if (rest.size() == before_stop && !is_at_end(rest)) return false;
  if (text.starts_with("1:0") || text.starts_with("0:1")) return false;  // a score
  text = rest;
  return true;
}

Token take_other(std::string_view& text, std::uint32_t field) {
  const std::string_view start = text;
  const bool is_count = take_count(text);
  if (!is_count) text.remove_prefix(std::min(text.find_first_of(token_separators), text.size()));
  const std::string_view whole = start.substr(0, start.size() - text.size());
  const auto is_only = [&](std::string_view signs) { return scan::trim(whole, signs).empty(); };
  if (is_only(".")) return {Token::Kind::gap, field, whole};
  if (is_only("!?+")) return {Token::Kind::mark, field, whole};
  return {is_count ? Token::Kind::number : Token::Kind::word, field, scan::trim(whole, ".):!")};
}

}  // namespace

bool Token::resembles_move() const {
  const auto dash = text.find('-');
  if (kind == Kind::move) return !recorded.move.is_placement();
  return kind == Kind::word && dash >= 2 && dash <= 4 && !scan::is_digit(text[0]) &&
         scan::is_digit(text[dash - 1]);
}

std::string normalise(std::string_view line) {
  std::string plain;
  while (!line.empty()) plain += take_plain(line);
  return plain;
}

std::string_view before_normalising(std::string_view line, std::size_t from, std::size_t length) {
  for (; from > 0 && !line.empty(); --from) take_plain(line);
  std::string_view rest = line;
  for (; length > 0 && !rest.empty(); --length) take_plain(rest);
  return line.substr(0, line.size() - rest.size());
}

std::vector<Token> tokenise(std::string_view line) {
  std::vector<Token> tokens;
  for (std::uint32_t field = 0;;) {
    for (; !line.empty() && is_at_end(line); line.remove_prefix(1))
      field += field_separators.find(line.front()) == std::string_view::npos ? 0 : 1;
    if (line.empty() || tokens.size() > max_tokens_a_line) return tokens;
    if (take_move(line, field, tokens)) continue;
    if (Token token = take_other(line, field); !token.text.empty())
      tokens.push_back(std::move(token));
  }
}

}  // namespace taflhall::core::records
