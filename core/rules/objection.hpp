#pragma once

#include "core/board/profile.hpp"
#include "words/phrase.hpp"

namespace taflhall::core {

/// Why a move is illegal, and the square at which it goes wrong.
struct Objection {
  enum class Kind {
    off_board,
    must_place,
    must_move,
    no_piece,
    not_yours,
    stands_still,
    not_straight,
    blocked,
    occupied,
    kings_square,
    may_not_stop,
    may_not_pass,
    placed_between_enemies,
    too_far,
    may_not_jump,
    must_go_on,
    must_capture,
  };

  Kind kind;
  Square square;

  bool operator==(const Objection&) const = default;
};

/// "Only the king may stop on f6."
words::Phrase explain(const Objection& objection, const Profile& profile);

}  // namespace taflhall::core
