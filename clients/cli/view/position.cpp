#include "clients/cli/view/position.hpp"

#include <algorithm>
#include <utility>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {

std::string square_name(int file, int rank) {
  return static_cast<char>('a' + file) + std::to_string(rank + 1);
}

Position read_position(std::string_view notation) {
  if (notation.starts_with('/')) notation.remove_prefix(1);
  Position position;
  int rank = 0;
  int file = 0;
  int gap = 0;
  for (const char symbol : notation) {
    if (is_digit(symbol)) {
      gap = std::min(gap * 10 + (symbol - '0'), max_board_size);
    } else if (symbol == '/') {
      ++rank;
      file = gap = 0;
    } else {
      file += std::exchange(gap, 0);
      if (file < max_board_size && rank < max_board_size) {
        position[square_name(file, rank)] = symbol;
      }
      ++file;
    }
  }
  return position;
}

std::string write_position(const Position& position, int size) {
  std::string notation = "/";
  for (int rank = 0; rank < size; ++rank) {
    int gap = 0;
    for (int file = 0; file <= size; ++file) {
      const auto piece = position.find(square_name(file, rank));
      if (file < size && piece == position.end()) {
        ++gap;
        continue;
      }
      if (gap > 0) notation += std::to_string(std::exchange(gap, 0));
      notation += file < size ? piece->second : '/';
    }
  }
  return notation;
}

void replay(const protocol::PlayedMove& played, Position& position) {
  if (const auto piece = position.extract(origin_of(played.move)))
    position[destination_of(played.move)] = piece.mapped();
  for (const std::string& square : played.captures) position.erase(square);
}

std::string origin_of(std::string_view move) {
  const auto dash = move.find('-');
  return std::string(dash == std::string_view::npos ? "" : move.substr(0, dash));
}

std::string destination_of(std::string_view move) {
  const auto dash = move.find('-');
  return std::string(dash == std::string_view::npos ? move : move.substr(dash + 1));
}

int count_pieces(const Position& position, const protocol::Variant& variant,
                 std::string_view side) {
  int count = 0;
  for (const auto& kind : variant.pieces) {
    if (kind.side != side) continue;
    for (const auto& [square, symbol] : position) count += kind.symbol.starts_with(symbol) ? 1 : 0;
  }
  return count;
}

}  // namespace taflhall::cli
