#pragma once

#include <span>

#include "core/records/record.hpp"

namespace taflhall::core::records {

struct Token {
  enum class Kind {
    move,    // with its captures; a lone square is a placement
    mark,    // "!?", joined to its move or not
    gap,     // dots, which stand for a move that is written elsewhere
    number,  // a turn's, or a count
    word,    // anything else, without the punctuation round it
  };

  Kind kind = Kind::word;
  std::uint32_t field = 0;  // how many commas, semicolons, tabs and bars come before it
  std::string_view text;
  RecordedMove recorded;

  /// As "d1-dd3" does too. Such a word is a mistake to report, not a title to pass over.
  [[nodiscard]] bool resembles_move() const;
};

using Tokens = std::span<const Token>;

/// In lower case, with ASCII for the dashes, spaces and quotes that word processors put in.
std::string normalise(std::string_view line);

/// The part of `line` that became those bytes of its normalised form.
std::string_view before_normalising(std::string_view line, std::size_t from, std::size_t length);

/// Several times what the longest game needs. Each token takes far more memory than its text.
inline constexpr std::size_t max_tokens_a_line = 20'000;

/// The tokens of a normalised line, as views into it. It stops soon after the most that a line may
/// have.
std::vector<Token> tokenise(std::string_view line);

}  // namespace taflhall::core::records
