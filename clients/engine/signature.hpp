#pragma once

#include <cstdint>

namespace taflhall::engine {

/// How many positions the search visits from a fixed set of games, each to a fixed depth. It is the
/// same on every machine, and nearly any change to what the search does will change it.
std::uint64_t search_signature();

}  // namespace taflhall::engine
