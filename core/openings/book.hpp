#pragma once

#include "core/openings/symmetry.hpp"
#include "core/rules/game.hpp"

/// What makes two positions, or two moves, the same to someone who studies openings.
namespace taflhall::core::openings {

/// A position, and how to turn it to the one orientation that stands for all its mirror images.
class StandardForm {
 public:
  StandardForm(std::int64_t key, const Symmetries& ways, int size)
      : key_(key), ways_(ways), size_(size) {}

  /// Never negative. It is stored, so how it is made must not change.
  [[nodiscard]] std::int64_t key() const { return key_; }

  /// The same for a move in any image of the position, and for moves that mirror each other in it.
  [[nodiscard]] Move standard(Move move) const;

  /// The moves of this position that have that standard form, those from the lowest ranks first.
  [[nodiscard]] std::vector<Move> moves_for(Move standard) const;

 private:
  std::int64_t key_;
  Symmetries ways_;  // several if the position is its own mirror image
  int size_;
};

/// A game's first time in a position.
struct Visit {
  std::int64_t key = 0;
  std::optional<Move> next;  // in standard form; none if the game ended there
  int ply = 0;
};

/// The positions of one variant, which share a key with none of any other.
class Book {
 public:
  /// The rules must outlive it.
  explicit Book(const Rules& rules);

  [[nodiscard]] StandardForm form_of(const Position& position) const;

  /// Of the positions before each of the first `depth` moves. It stops at an illegal move.
  [[nodiscard]] std::vector<Visit> visits(Position position, std::span<const Move> moves,
                                          int depth) const;

 private:
  const Rules& rules_;
  std::uint64_t seed_;
  Symmetries symmetries_;  // those that leave the special squares in place
};

/// What `find_variant` takes: a preset's id, or else the rules string.
std::string reference_to(const Rules& rules);

std::vector<Move> moves_of(const Game& game);

}  // namespace taflhall::core::openings
