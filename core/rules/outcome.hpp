#pragma once

#include <optional>
#include <string_view>

#include "core/board/piece.hpp"
#include "words/phrase.hpp"

namespace taflhall::core {

enum class Reason : std::uint8_t {
  king_captured,
  king_escaped,
  exit_fort,
  encircled,
  eliminated,
  no_moves,
  lone_pieces,
  repetition,
  no_progress,
  move_limit,
  // Away from the board
  resignation,
  timeout,
  agreement,
  abandoned,
  aborted,
  unfinished,
  forfeit,
  adjudication,
};

struct Outcome {
  std::optional<Side> winner;
  Reason reason;

  bool operator==(const Outcome&) const = default;
};

std::string_view to_text(Reason reason);
std::optional<Reason> parse_reason(std::string_view text);

struct Profile;

/// "The defenders win: the king escaped." Its args are the ids of the `winner`, which is "none" in
/// a draw, and of the `loser`. `plies` is how far the game had come.
words::Phrase verdict(const Outcome& outcome, const Profile& profile, int plies = 0);

}  // namespace taflhall::core
