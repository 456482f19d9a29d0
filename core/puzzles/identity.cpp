#include "core/puzzles/identity.hpp"

namespace taflhall::core::puzzles {
namespace {

/// A character for each square, by whose piece is there: the mover's or the other side's.
std::string image_of(const Position& position, int symmetry) {
  const Board& board = position.board;
  const int last = board.size() - 1;
  std::string image;
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      const int across = (symmetry & 1) != 0 ? last - column : column;
      const int up = (symmetry & 2) != 0 ? last - row : row;
      const auto piece =
          board.at((symmetry & 4) != 0 ? square_at(up, across) : square_at(across, up));
      const char first = piece && piece->side == position.turn ? 'A' : 'a';
      image += piece ? static_cast<char>(first + static_cast<int>(piece->kind)) : '.';
    }
  }
  return image;
}

}  // namespace

std::string id_of(const Profile& profile, const Position& position) {
  std::string least = image_of(position, 0);
  for (int symmetry = 1; symmetry < 8; ++symmetry)
    least = std::min(least, image_of(position, symmetry));
  const std::string text = profile.id + ' ' + least + ' ' +
                           std::to_string(position.hand[position.turn]) + ' ' +
                           std::to_string(position.hand[opponent(position.turn)]);
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  hash ^= hash >> 32;

  constexpr std::string_view digits = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string id;
  for (; id.size() < 10; hash /= digits.size()) id += digits[hash % digits.size()];
  return id;
}

}  // namespace taflhall::core::puzzles
