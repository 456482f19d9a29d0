#pragma once

#include <chrono>

namespace taflhall::server::tournament::limits {

inline constexpr int entrants = 200;
inline constexpr int at_one_table = 24;
inline constexpr int rounds = 15;
inline constexpr int groups = 12;

inline constexpr std::size_t name_length = 60;
inline constexpr std::size_t description_length = 500;
inline constexpr std::size_t reason_length = 140;
inline constexpr std::chrono::days furthest_start{366};

// These bound the log, and so the time to load it and the size of a frame.
inline constexpr int entries = 4'000;
inline constexpr int directions = 12'000;  // invitations, pauses and results from the organiser
inline constexpr int reasons = 200;

}  // namespace taflhall::server::tournament::limits
