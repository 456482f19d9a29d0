#pragma once

#include "server/hall/allowance.hpp"

namespace taflhall::hall {

struct Settings {
  bool is_loopback = false;
  bool has_quotas = true;
  bool has_chat = true;
  std::size_t max_games = 100'000;  // both unfinished, and in memory
  unsigned search_threads = 1;      // for the computer's longer searches
  std::chrono::hours invitation_lifetime{48};
  std::chrono::days idle_guest_lifetime{30};
};

/// What `has_quotas` turns on. Those by address leave room for a whole club behind one router.
namespace quota {

inline constexpr Rate requests_by_connection{100, std::chrono::microseconds(1'000'000 / 30)};
inline constexpr Rate new_guests_by_address{300, std::chrono::seconds(10)};
inline constexpr Rate new_games_by_address{500, std::chrono::seconds(2)};
inline constexpr Rate passwords_by_address{60, std::chrono::seconds(10)};
inline constexpr Rate password_tries_by_account{10, std::chrono::minutes(1)};
inline constexpr Rate evaluations_by_address{300, std::chrono::seconds(2)};
inline constexpr Rate reviews_by_address{20, std::chrono::minutes(1)};
inline constexpr int chat_lines_by_player = 5;
inline constexpr Duration chat_window = std::chrono::seconds(10);
inline constexpr std::size_t games_followed_by_connection = 256;
inline constexpr std::int64_t waiting_games_by_player = 32;
inline constexpr std::int64_t unfinished_games_by_player = 200;

}  // namespace quota

}  // namespace taflhall::hall
