#pragma once

#include <algorithm>

#include "core/notation/fault.hpp"
#include "core/records/annotations.hpp"
#include "core/records/results.hpp"

namespace taflhall::core::records {

inline constexpr std::string_view compiler_name = "taflhall";

struct RecordedMove {
  /// For `capture_count`, where an "x" stands alone.
  static constexpr int some = -1;

  Move move;
  int capture_count = 0;      // as "x2" or "xx" claims it; 0 claims nothing
  std::vector<Square> marks;  // the captures that the record names
  std::size_t line = 0;
};

/// Why a game cannot be read or replayed, or a warning about one that can.
struct RecordFault {
  std::size_t line = 0;
  words::Phrase phrase;
  std::vector<std::string> candidates;  // the variants that fit, when there are several
};

/// A piece of a record's text, to quote in a fault.
struct Quotation {
  std::size_t line = 0;
  std::string text;
};

/// The main line or a variation. Its places are counted in `moves`, where "d1 d3" is still two.
struct RecordedLine {
  std::optional<std::size_t> parent;  // none for the main line, or if its address leads nowhere
  std::size_t branch = 0;             // its place in the parent
  std::vector<RecordedMove> moves;
  std::map<std::size_t, Note> notes;  // with their comments as they are written
};

/// One game as it was written, before any rules are applied to it.
struct Record {
  std::size_t line = 0;
  std::vector<Tag> tags;
  std::vector<RecordedLine> lines = std::vector<RecordedLine>(1);
  Statement stated;                // among or after the moves
  std::string last_comment;        // on the last move, where it may give the reason
  std::optional<Quotation> doubt;  // it looks like a result, and is not understood
  std::optional<Quotation> aside;  // it was passed over, and may have been a result
  bool is_archive_row = false;
  std::optional<RecordFault> fault;
  std::vector<RecordFault> warnings;

  [[nodiscard]] const std::vector<RecordedMove>& moves() const { return lines.front().moves; }

  [[nodiscard]] bool has_tag(std::string_view name) const {
    return std::ranges::find(tags, name, &Tag::name) != tags.end();
  }
  /// As it is written.
  [[nodiscard]] std::string_view tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view() : found->value;
  }
  /// Only our own records escape their text; in anyone else's a % is a %.
  [[nodiscard]] bool is_escaped() const { return tag("compiler") == compiler_name; }
};

/// Only the first few are kept.
inline void warn(std::vector<RecordFault>& warnings, std::size_t line, words::Phrase phrase) {
  constexpr std::size_t most = 8;
  if (warnings.size() < most) warnings.push_back({line, std::move(phrase)});
}

}  // namespace taflhall::core::records
