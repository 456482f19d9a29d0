#pragma once

#include "server/tournament_log/state.hpp"

/// What is stored beside the log, so that lists need not load it.
namespace taflhall::server::tournament {

logged::Card card_of(const State& state);

/// Where it comes among those of its status, the least first. None if it is not listed.
std::optional<std::int64_t> list_order_of(const State& state);

/// What one player has to do with it.
struct Part {
  std::string_view role;
  bool is_unfinished = false;
  bool is_playing = false;
  std::optional<int> place;
  std::int64_t at_ms = 0;

  bool operator==(const Part&) const = default;
};

using Parts = std::map<std::string, Part>;

/// By the player's id.
Parts parts_in(const State& state);

}  // namespace taflhall::server::tournament
