#include "core/notation/notation.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"

namespace taflhall::core {
namespace {

char* write_number(int below_100, char* text) {
  *text = static_cast<char>('0' + below_100 / 10);
  text += below_100 >= 10 ? 1 : 0;
  *text = static_cast<char>('0' + below_100 % 10);
  return text + 1;
}

/// A gap of none is written and then written over, which is quicker than a branch.
char* write_gap(int squares, char* text) {
  return write_number(squares, text) - (squares == 0 ? 1 : 0);
}

char* write_square(Square square, char* text) {
  *text = static_cast<char>('a' + square.file);
  return write_number(square.rank + 1, text + 1);
}

std::optional<Square> take_square(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  const char letter = scan::to_lower(text.front());
  if (letter < 'a' || letter > 'z') return std::nullopt;
  text.remove_prefix(1);
  const auto rank = scan::take_number(text);
  if (!rank || *rank < 1 || *rank > 99) return std::nullopt;
  return square_at(letter - 'a', *rank - 1);
}

Checked<Piece> parse_piece(char symbol, const Family& family) {
  for (const Piece piece : all_pieces) {
    if (symbol != '\0' && family.pieces[piece].symbol == symbol) return piece;
  }
  return fault(
      {"setup.unknown_piece", {{"symbol", scan::excerpt({&symbol, 1})}, {"family", family.name}}});
}

Checked<void> parse_rank(std::string_view text, int rank, const Family& family, Board& board) {
  int file = 0;
  while (!text.empty() && file < board.size()) {
    if (scan::is_digit(text.front())) {
      file += std::min(scan::take_number(text).value_or(max_squares), max_squares);
      continue;
    }
    const auto piece = parse_piece(text.front(), family);
    if (!piece) return tl::make_unexpected(piece.error());
    if (*piece == the_king && board.contains(board.king())) return fault({"setup.several_kings"});
    if (piece->is_officer() && board.officer_count() == Officers::most)
      return fault({"setup.too_many_officers", {{"most", Officers::most}}});
    board.put(*piece, square_at(file++, rank));
    text.remove_prefix(1);
  }
  if (text.empty() && file == board.size()) return {};
  return fault({file < board.size() ? "setup.short_rank" : "setup.long_rank",
                {{"rank", rank + 1}, {"size", board.size()}}});
}

}  // namespace

std::string to_text(Square square) { return to_text(Move::placement(square)); }

std::string to_text(Move move) {
  std::array<char, max_move_length> text;
  return {text.data(), write_text(move, text.data())};
}

char* write_text(Move move, char* text) {
  if (!move.is_placement()) {
    text = write_square(move.from, text);
    *text++ = '-';
  }
  return write_square(move.to, text);
}

std::string to_text(const Board& board, const Family& family) {
  std::array<char, max_squares + max_board_size + 1> text;
  char* end = text.data();
  for (int rank = 0; rank < board.size(); ++rank) {
    *end++ = '/';
    int written = 0;
    const Line of_two = board.pieces(Side::two).rank(rank);
    for_each_bit(board.pieces(Side::one).rank(rank) | of_two, [&](int file) {
      end = write_gap(file - written, end);
      const auto side = static_cast<Side>((of_two >> file) & 1U);
      *end++ = family.pieces[Piece{board.kind_at(square_at(file, rank)), side}].symbol;
      written = file + 1;
    });
    end = write_gap(board.size() - written, end);
  }
  *end++ = '/';
  return {text.data(), end};
}

std::optional<Square> parse_square(std::string_view text) {
  const auto square = take_square(text);
  return text.empty() ? square : std::nullopt;
}

std::optional<Move> parse_move(std::string_view text) {
  text = scan::trim(text);
  const auto from = take_square(text);
  if (!from) return std::nullopt;
  if (text.empty()) return Move::placement(*from);
  scan::skip(text, scan::spaces);
  if (text.starts_with('-')) text.remove_prefix(1);
  const auto to = parse_square(scan::trim(text));
  return to ? std::optional(Move{*from, *to}) : std::nullopt;
}

Checked<Board> parse_board(std::string_view text, const Family& family, int size) {
  const auto ranks = scan::split(scan::trim(text), "/");
  if (std::ssize(ranks) != size) {
    return fault({"setup.rank_count", {{"size", size}, {"ranks", ranks.size()}}});
  }
  Board board(size);
  for (int rank = 0; rank < size; ++rank) {
    const auto parsed = parse_rank(scan::trim(ranks[rank]), rank, family, board);
    if (!parsed) return tl::make_unexpected(parsed.error());
  }
  return board;
}

}  // namespace taflhall::core
