#pragma once

#include <vector>

#include <tl/expected.hpp>

#include "server/disk_format/log_entry.hpp"

/// What is written to disk about a study's chapter. Add to these, but change nothing.
namespace taflhall::stored::study {

struct Tag {
  std::string name;
  std::string value;
};

/// An arrow or, with no `from`, a ring.
struct Shape {
  std::optional<std::string> from;
  std::string to;
  std::string brush;
};

/// A move with what it did, so that a chapter can be shown without being replayed.
struct Step {
  std::string side;
  std::string move;
  std::vector<std::string> captures;
  std::optional<bool> continues;
};

struct Position {
  int number = 0;
  int parent = 0;            // its number
  std::optional<Step> step;  // the start has none
  std::int64_t changed = 0;  // the chapter's revision
  std::string comment;
  std::string mark;
  std::vector<Shape> shapes;
};

struct Chapter {
  std::string variant;
  std::string rules;
  Setup start;
  std::vector<Tag> tags;
  /// The start is first, and each comes after its parent. A first child carries on its line.
  std::vector<Position> positions;
  int last_number = 0;
  std::int64_t reshaped = 0;  // the revision at which positions last went or changed places
  /// The result that its record stated. It holds while the main line ends at `ended_at`.
  std::optional<Ended> ending;
  int ended_at = 0;
};

std::string to_json(const Chapter& chapter);
tl::expected<Chapter, std::string> parse_chapter(std::string_view text);

}  // namespace taflhall::stored::study
