#include "core/records/reading/brackets.hpp"

#include "core/notation/scan.hpp"
#include "core/records/reading/tokens.hpp"

namespace taflhall::core::records {

BracketFilter::Filtered BracketFilter::filter(std::string_view line, std::size_t number) {
  constexpr std::string_view openers = "[{(";
  constexpr std::string_view closers = "]})";
  const std::size_t last = line.find_last_not_of(scan::spaces);
  Filtered filtered;
  auto& [outside, closed] = filtered;
  bool is_blank = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (depth_ == 0) {
      const auto kind = openers.find(c);
      outside += kind == std::string_view::npos ? c : ' ';
      is_blank &= outside.back() == ' ' || c == '\t';
      if (kind == std::string_view::npos) continue;
      open_ = {.opener = c, .line = number, .starts_line = is_blank};
      closer_ = closers[kind];
      depth_ = 1;
      continue;
    }
    if (c == open_.opener) ++depth_;
    // One that ends a line closes them all, so that a stray bracket in a comment costs nothing.
    if (c == closer_) depth_ = at == last ? 0 : depth_ - 1;
    if (depth_ > 0) {
      if (open_.text.size() < max_bytes) open_.text += c;
    } else if (closed.size() <= max_tokens_a_line) {
      open_.offset = outside.size();
      closed.push_back(open_);
    }
  }
  if (depth_ > 0 && open_.text.size() < max_bytes) open_.text += '\n';
  return filtered;
}

}  // namespace taflhall::core::records
