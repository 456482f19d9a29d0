#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/messages.hpp"

/// Reads the notation of positions and moves. What is legal is the server's business.
namespace taflhall::cli {

inline constexpr int max_board_size = 26;  // a letter for each file

/// The symbol of the piece on each occupied square, such as "f6" to 'K'.
using Position = std::map<std::string, char, std::less<>>;

/// Both count from 0.
std::string square_name(int file, int rank);

/// Ignores whatever would lie off the largest board.
Position read_position(std::string_view notation);

std::string write_position(const Position& position, int size);

/// Moves a piece, and removes what that captured. It places none.
void replay(const protocol::PlayedMove& played, Position& position);

/// Empty for a placement.
std::string origin_of(std::string_view move);
std::string destination_of(std::string_view move);

int count_pieces(const Position& position, const protocol::Variant& variant, std::string_view side);

}  // namespace taflhall::cli
