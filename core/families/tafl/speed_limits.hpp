#pragma once

#include <optional>
#include <string>

#include "core/board/piece.hpp"

/// The value of a rules string's `spd`: one limit for all, one for each side, or one for each of
/// OpenTafl's kinds of piece, the attackers' first. -1 is no limit, which we hold as 0.
namespace taflhall::core::tafl {

/// A limit that the board is too small to feel is none.
std::optional<PerPiece<int>> parse_speed_limits(std::string_view text, int board_size);

/// Whether those have no limit, whatever the list says of the other pieces.
bool frees_soldiers_and_king(std::string_view text, int board_size);

std::string write_speed_limits(const PerPiece<int>& limits);

}  // namespace taflhall::core::tafl
