#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace taflhall::core::records {

/// Takes what is in brackets out of each line: tags, which it reports, and comments, which may run
/// over several lines.
class BracketFilter {
 public:
  /// Longer tag values are cut to this.
  static constexpr std::size_t max_tag_bytes = 8192;

  using OnTag = std::function<void(std::string key, std::string_view value)>;

  /// What is left of the line.
  std::string filter(std::string_view line, std::size_t number, const OnTag& on_tag);

  /// The line on which a bracket that is still open began.
  [[nodiscard]] std::optional<std::size_t> open_since() const {
    return depth_ > 0 ? std::optional(opened_on_) : std::nullopt;
  }

 private:
  void report(const OnTag& on_tag) const;

  std::string inside_;
  std::size_t opened_on_ = 0;
  std::size_t depth_ = 0;
  char opener_ = '\0';
  char closer_ = '\0';
};

}  // namespace taflhall::core::records
