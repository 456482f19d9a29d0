#include "core/records/brackets.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"
#include "core/records/tokens.hpp"

namespace taflhall::core::records {
namespace {

// Only these make a tag, since a comment may well begin "Note:".
constexpr auto tag_keys = std::to_array<std::string_view>({
    "event",
    "site",
    "date",
    "round",
    "attackers",
    "defenders",
    "gold",
    "silver",
    "result",
    "reason",
    "termination",
    "annotator",
    "compiler",
    "variant",
    "rules",
    "position",
    "turn",
    "hand",
});

}  // namespace

std::string BracketFilter::filter(std::string_view line, std::size_t number, const OnTag& on_tag) {
  constexpr std::string_view openers = "[{(";
  constexpr std::string_view closers = "]})";
  line = line.substr(0, line.find_last_not_of(scan::spaces) + 1);
  std::string outside;
  for (const char& c : line) {
    if (depth_ == 0) {
      const auto kind = openers.find(c);
      outside += kind == std::string_view::npos ? c : ' ';
      if (kind == std::string_view::npos) continue;
      opener_ = c;
      closer_ = closers[kind];
      opened_on_ = number;
      inside_.clear();
    }
    if (c == opener_) ++depth_;
    // One that ends a line closes them all, so that a stray bracket in a comment costs nothing.
    if (c == closer_) depth_ = &c == &line.back() ? 0 : depth_ - 1;
    if (depth_ == 0 && opener_ == '[') report(on_tag);
    if (inside_.size() < max_tag_bytes) inside_ += c;
  }
  if (depth_ > 0 && inside_.size() < max_tag_bytes) inside_ += ' ';
  return outside;
}

void BracketFilter::report(const OnTag& on_tag) const {
  const std::string_view text = std::string_view(inside_).substr(1);
  const auto colon = text.find(':');
  if (colon == std::string_view::npos) return;
  std::string key(scan::trim(normalise(text.substr(0, colon))));
  if (std::ranges::find(tag_keys, key) != tag_keys.end())
    on_tag(std::move(key), scan::trim(text.substr(colon + 1)));
}

}  // namespace taflhall::core::records
