#pragma once

#include "server/game/game_state.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// A player's conditional moves. It is never rewritten as the game goes on: what is left of it
/// follows from the game's history, so acting on it twice does no more than once.
struct Plan {
  static constexpr std::size_t max_lines = 32;
  static constexpr std::size_t max_moves_a_line = 20;

  using Line = std::vector<std::string>;  // both sides' moves
  using Lines = std::vector<Line>;

  std::string game;
  std::string player;
  std::int64_t epoch = 0;
  std::int64_t ply = 0;  // where the lines begin
  Lines lines;
};

/// As much of a game as says what is left of a plan.
struct RecentPlay {
  explicit RecentPlay(const GameState& state);

  std::int64_t epoch;
  std::int64_t ply;
  std::string mover;  // a player's id, or empty unless the game is being played
  Plan::Line moves;   // the latest, as many as a line can have
};

/// The rest of each line that the game has followed so far. None once the plan has lapsed.
Plan::Lines lines_left(const Plan& plan, const RecentPlay& play);

/// The move that the plan makes now, if it makes one.
std::optional<std::string> answer_due(const Plan& plan, const RecentPlay& play);

/// The lines in standard notation and each only once, if `side` may plan them from this position.
Refusable<Plan::Lines> check_lines(core::Game game, core::Side side, const Plan::Lines& lines);

}  // namespace taflhall::server
