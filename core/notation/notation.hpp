#pragma once

#include <string>
#include <string_view>

#include "core/board/move.hpp"
#include "core/board/profile.hpp"
#include "core/notation/fault.hpp"

/// Squares ("d1"), moves ("d1-d3", or "d4" for a placement) and boards in OpenTafl notation.
namespace taflhall::core {

inline constexpr std::size_t max_move_length = 7;

std::string to_text(Square square);
std::string to_text(Move move);
/// Writes at most `max_move_length` characters, and returns their end.
char* write_text(Move move, char* text);
std::string to_text(const Board& board, const Family& family);

/// Letters may be in either case. Whether a square is on the board is for the rules to say.
std::optional<Square> parse_square(std::string_view text);

/// Also reads "D1 D3" and "d1d3".
std::optional<Move> parse_move(std::string_view text);

Checked<Board> parse_board(std::string_view text, const Family& family, int size);

}  // namespace taflhall::core
