#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/rules/game.hpp"

namespace taflhall::core::records {

struct Tag {
  std::string name;  // in lower case
  std::string value;

  bool operator==(const Tag&) const = default;
};

inline constexpr auto brushes = std::to_array<std::string_view>({"green", "red", "blue", "yellow"});

/// An arrow, or for a placement a ring.
struct Shape {
  Move along;
  std::string_view brush;  // one of `brushes`

  bool operator==(const Shape&) const = default;
};

/// What is said of a position, and of the move that led to it.
struct Note {
  std::string comment;
  std::string mark;  // "!?", "+"
  std::vector<Shape> shapes;

  bool operator==(const Note&) const = default;
};

/// The position after `ply` moves from the start, in the line that has the last of them.
struct Place {
  std::size_t line = 0;
  int ply = 0;

  auto operator<=>(const Place&) const = default;
};

struct Variation {
  std::size_t parent = 0;  // an earlier line
  int ply = 0;             // how many moves from the start come before its first
  std::vector<Ply> moves;  // at least one

  bool operator==(const Variation&) const = default;
};

/// What makes a game's moves a tree. Those moves are line 0, and `variations[n]` is line n + 1. A
/// game with none of this costs nothing, and no walk of it need recurse.
struct Annotations {
  static constexpr std::size_t max_tags = 64;
  static constexpr std::size_t max_variations = 1000;
  static constexpr std::size_t max_variation_moves = 10'000;  // of them all together
  static constexpr std::size_t max_depth = 32;                // of variations within variations
  static constexpr std::size_t max_text_bytes = 262'144;      // of all tags and notes together
  static constexpr std::size_t max_shapes = 64;               // on one position
  static constexpr std::size_t max_mark_length = 4;

  std::vector<Tag> tags;  // those that the game, its players, date and result do not stand for
  std::vector<Variation> variations;
  std::map<Place, Note> notes;

  bool operator==(const Annotations&) const = default;
};

}  // namespace taflhall::core::records
