#pragma once

#include "core/records/annotations.hpp"

namespace taflhall::core::records {

/// The part of an .otg file after its tags: a row for each turn, with its comments and then its
/// variations beneath it.
std::string write_moves(const Game& game, const Annotations& annotations);

}  // namespace taflhall::core::records
