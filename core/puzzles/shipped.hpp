#pragma once

#include <span>

#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

inline constexpr auto shipped_variants =
    std::to_array<std::string_view>({"hnefatafl", "copenhagen", "fidchell", "brandubh"});

/// The puzzles that are linked into the program, in order of id. Other variants have none.
std::span<const Puzzle> shipped(std::string_view variant);

}  // namespace taflhall::core::puzzles
