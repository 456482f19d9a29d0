#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace taflhall::core::records {

/// A tag, a comment or a variation.
struct Bracket {
  char opener = '\0';
  std::string text;          // between the two, with "\n" for each line's end
  std::size_t line = 0;      // on which it opened
  bool starts_line = false;  // nothing but other brackets came before it there
  std::size_t offset = 0;    // where it closed, in what is outside the brackets
};

/// Takes what is in brackets, which may run over several lines, out of each line.
class BracketFilter {
 public:
  /// A longer one is cut to this, which is more than a game may have.
  static constexpr std::size_t max_bytes = (std::size_t{1} << 20) + 1;

  struct Filtered {
    std::string outside;
    std::vector<Bracket> closed;  // it stops at one more than a line may have words
  };

  Filtered filter(std::string_view line, std::size_t number);

  /// The line on which a bracket that is still open began.
  [[nodiscard]] std::optional<std::size_t> open_since() const {
    return depth_ > 0 ? std::optional(open_.line) : std::nullopt;
  }

 private:
  Bracket open_;
  std::size_t depth_ = 0;
  char closer_ = '\0';
};

}  // namespace taflhall::core::records
