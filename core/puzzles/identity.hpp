#pragma once

#include <string>

#include "core/board/profile.hpp"

namespace taflhall::core::puzzles {

/// The same for a position's eight mirror images and turns, and in Fidchell for either colour.
/// Stored ratings depend on it, so it must never change.
std::string id_of(const Profile& profile, const Position& position);

}  // namespace taflhall::core::puzzles
