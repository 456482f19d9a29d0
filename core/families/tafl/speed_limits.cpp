#include "core/families/tafl/speed_limits.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"

namespace taflhall::core::tafl {
namespace {

/// Soldier, commander, knight and king, as in Kind, and then mercenary and guard.
constexpr std::size_t kinds_in_notation = 6;

std::size_t place_in_list(Piece piece, std::size_t length) {
  const std::size_t first = piece.side == Side::one ? 0 : length / 2;
  return length <= 2 ? first : first + static_cast<std::size_t>(piece.kind);
}

}  // namespace

std::optional<PerPiece<int>> parse_speed_limits(std::string_view text, int board_size) {
  std::vector<int> list;
  for (std::string_view item : scan::split(text, ",")) {
    const bool is_unlimited = item == "-1";
    const int limit = is_unlimited ? board_size : scan::take_number(item).value_or(0);
    if (!is_unlimited && (limit < 1 || !item.empty())) return std::nullopt;
    list.push_back(limit < board_size - 1 ? limit : 0);
  }
  PerPiece<int> limits;
  if (std::ranges::all_of(list, [](int limit) { return limit == 0; })) return limits;
  if (list.size() > 2 && list.size() != 8 && list.size() != 10 && list.size() != 12)
    return std::nullopt;
  for (const Piece piece : all_pieces) limits[piece] = list[place_in_list(piece, list.size())];
  return limits;
}

bool frees_soldiers_and_king(std::string_view text, int board_size) {
  const auto list = scan::split(text, ",");
  const auto is_free = [&](Piece piece) {
    return parse_speed_limits(list[place_in_list(piece, list.size())], board_size) ==
           PerPiece<int>{};
  };
  return list.size() >= 8 && is_free(soldier_of(Side::one)) && is_free(soldier_of(Side::two)) &&
         is_free(the_king);
}

std::string write_speed_limits(const PerPiece<int>& limits) {
  std::vector<std::string> list;
  for (const std::size_t length : {std::size_t{1}, std::size_t{2}, 2 * kinds_in_notation}) {
    const auto text_of = [&](Piece piece) {
      return std::to_string(limits[piece] == 0 ? -1 : limits[piece]);
    };
    list.assign(length, "-1");
    for (const Piece piece : all_pieces) list[place_in_list(piece, length)] = text_of(piece);
    if (std::ranges::all_of(all_pieces, [&](Piece piece) {
          return list[place_in_list(piece, length)] == text_of(piece);
        }))
      break;
  }
  return scan::join(list, ",");
}

}  // namespace taflhall::core::tafl
