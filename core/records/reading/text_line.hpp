#pragma once

#include "core/records/reading/brackets.hpp"
#include "core/records/reading/tokens.hpp"

namespace taflhall::core::records {

/// One step of an address such as "12b.1.3a.": off that move, the variation of that number.
struct Fork {
  int turn = 0;
  int slot = 0;  // "a" is 0
  int number = 0;

  auto operator<=>(const Fork&) const = default;
};

/// Which turn of which variation a row is.
struct Address {
  std::vector<Fork> forks;
  int turn = 0;
};

/// A line of a file, cut into its parts.
class TextLine {
 public:
  explicit TextLine(BracketFilter::Filtered filtered);
  TextLine(const TextLine&) = delete;
  TextLine& operator=(const TextLine&) = delete;

  [[nodiscard]] const std::optional<Address>& address() const { return address_; }
  /// Those after the address. A line that begins with "#" has none.
  [[nodiscard]] Tokens tokens() const { return tokens_; }
  [[nodiscard]] std::span<const Bracket> brackets() const { return brackets_; }

  [[nodiscard]] bool is_before(const Bracket& bracket, const Token& token) const {
    return bracket.offset <= offset_of(token);
  }
  /// A run of tokens with what is between them, in lower case.
  [[nodiscard]] std::string_view plain(Tokens run) const;
  /// The same as it is written. That takes as long as the line is.
  [[nodiscard]] std::string_view written(Tokens run) const;

 private:
  [[nodiscard]] std::size_t offset_of(const Token& token) const {
    return token.text.data() - plain_.data();
  }

  std::string written_;
  std::string plain_;
  std::vector<Bracket> brackets_;  // with their offsets in `plain_`
  std::optional<Address> address_;
  std::vector<Token> tokens_;
};

}  // namespace taflhall::core::records
