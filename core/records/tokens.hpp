#pragma once

#include "core/records/record.hpp"

namespace taflhall::core::records {

struct Token {
  enum class Kind {
    move,    // with its capture marks; a lone square is a placement
    number,  // a turn's, or a count
    word,    // anything else, without the punctuation round it
  };

  Kind kind = Kind::word;
  std::string_view text;
  RecordedMove recorded;
  bool starts_field = false;  // it follows a comma, semicolon, tab or bar
};

/// In lower case, with ASCII for the dashes, spaces and quotes that word processors put in.
std::string normalise(std::string_view line);

/// Several times what the longest game needs. Each token takes far more memory than its text.
inline constexpr std::size_t max_tokens_a_line = 20'000;

/// The tokens of a normalised line, as views into it. It stops at one more than a line may have.
std::vector<Token> tokenise(std::string_view line);

}  // namespace taflhall::core::records
