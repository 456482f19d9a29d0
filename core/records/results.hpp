#pragma once

#include <string>

#include "core/rules/outcome.hpp"

namespace taflhall::core::records {

/// "Black" is side one.
enum class Claim { none, side_one_won, side_two_won, draw, no_result };

/// What some words say of how a game ended.
struct Statement {
  Claim claim = Claim::none;
  std::optional<Reason> reason;
  bool is_stop = false;  // as "resigned" is: with no claim, the side to move has lost

  [[nodiscard]] bool ends_game() const { return claim != Claim::none || is_stop; }
  /// False, and nothing changes, if the two claim different results.
  bool add(const Statement& other);
};

/// How a record may speak of its players.
struct Naming {
  PerSide<std::string> names;
  Side first_in_score = Side::one;  // the winner of "1-0"
};

struct Reading {
  Statement statement;     // of the clauses that are understood
  bool is_whole = true;    // they all are
  bool has_doubt = false;  // one that is not looks like a result
};

/// A clause counts only if every word of it is understood, so "Black won the toss" claims nothing.
Reading read_result(std::string_view text, const Naming& naming = {});

}  // namespace taflhall::core::records
