#pragma once

#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// Tells a player once that their time is short, and again only if it has recovered since.
class ClockAlarm {
 public:
  /// When check() will next have something to say.
  Instant due(const Game& game) const;

  std::optional<std::string> check(const Game& game, Instant time);

 private:
  bool has_rung_ = false;
  std::optional<std::int64_t> hurried_ply_;  // the first move that has had its reminder
};

}  // namespace taflhall::cli
