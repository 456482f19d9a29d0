#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

/// What the generated messages are built on. Sides, squares, moves and positions are text in them:
/// what they mean is core's business.
namespace taflhall::protocol {

inline constexpr int version = 1;

using RequestId = std::variant<std::int64_t, std::uint64_t, std::string>;

/// Keyed by a side's name, such as "attackers" or "gold".
template <class T>
using BySide = std::map<std::string, T, std::less<>>;

}  // namespace taflhall::protocol
