#pragma once

#include <map>
#include <vector>

#include "core/board/move.hpp"
#include "core/notation/fault.hpp"
#include "core/rules/outcome.hpp"

namespace taflhall::core::records {

struct RecordedMove {
  Move move;
  std::vector<Square> marks;  // the captures that the record claims
  std::size_t line = 0;
};

/// Why a game cannot be read or replayed.
struct RecordFault {
  std::size_t line = 0;
  words::Phrase phrase;
  std::vector<std::string> candidates;  // the variants that fit, when there are several
};

/// What a record says of the result. "Black" is side one.
enum class Claim { none, side_one_won, side_two_won, draw, no_result };

/// One game as it was written, before any rules are applied to it.
struct Record {
  std::size_t line = 0;
  std::map<std::string, std::string, std::less<>> tags;
  std::vector<RecordedMove> moves;
  Claim claim = Claim::none;
  std::optional<Reason> stop_word;  // "resigned" or "timeout", where a move would stand
  bool is_archive_row = false;
  std::optional<RecordFault> fault;

  [[nodiscard]] std::string_view tag(std::string_view key) const {
    const auto found = tags.find(key);
    return found == tags.end() ? std::string_view() : found->second;
  }
};

}  // namespace taflhall::core::records
