#pragma once

#include "server/puzzles/judging.hpp"
#include "server/puzzles/scores.hpp"
#include "server/puzzles/stock.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Sets puzzles and checks the answers. It keeps no board, so any node can take the next move.
class Puzzles {
 public:
  /// Of lists, choices and first tries together.
  static constexpr Rate uses_by_address{600, std::chrono::milliseconds(250)};
  /// Guests cost nothing to make, so one must have tried this many before it rates puzzles.
  static constexpr std::int64_t tries_to_be_trusted = 10;
  /// How often the solvers at one address may move one puzzle's rating.
  static constexpr Rate ratings_by_address{3, std::chrono::days(1)};

  explicit Puzzles(Services& services);

  Task<protocol::PuzzleSets> list(const Actor& actor, const protocol::GetPuzzles& request);
  Task<protocol::PuzzleState> get(const Actor& actor, const protocol::GetPuzzle& request);
  Task<protocol::PuzzleState> next(const Actor& actor, const protocol::NextPuzzle& request);
  Task<protocol::PuzzleState> daily(const Actor& actor, const protocol::DailyPuzzle& request);
  Task<protocol::PuzzleState> move(const Actor& actor, const protocol::PuzzleMove& request);
  Task<protocol::PuzzleState> give_up(const Actor& actor, const protocol::GiveUpPuzzle& request);

 private:
  struct Opened {
    puzzle_stock::Item item;
    puzzle_scores::Encounter encounter;
  };
  using Finder = std::function<std::optional<puzzle_stock::Item>(store::Sql&)>;

  Task<Opened> open(const Actor& actor, Finder find, words::Phrase if_none);
  Task<Opened> open(const Actor& actor, const std::string& id);
  static protocol::PuzzleState at_start(const Opened& opened);

  /// Rates it, if it is the actor's first try.
  Task<puzzle_scores::Encounter> settle(const Actor& actor, const Opened& opened, bool is_solved);
  bool may_rate_puzzle(const Actor& actor, const Opened& opened);
  Task<protocol::Refutation> refute(const Actor& actor, const core::puzzles::Puzzle& puzzle,
                                    const PuzzleAttempt& attempt);

  Services& services_;
  Quota quota_{services_, uses_by_address, {"error.too_many_puzzles"}};
  Allowances sway_{ratings_by_address};
};

}  // namespace taflhall::server
