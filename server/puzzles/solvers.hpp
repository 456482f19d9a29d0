#pragma once

#include "server/services/services.hpp"

/// How a solver stands in each variant.
namespace taflhall::server {

/// Every variant that has puzzles.
Task<std::vector<protocol::PuzzleSet>> puzzle_sets_for(const Services& services,
                                                       const std::string& player);

/// For a profile: those in which they have tried any, with their history.
Task<std::vector<protocol::Standing>> solver_standings(const Services& services,
                                                       const protocol::Player& player);

}  // namespace taflhall::server
