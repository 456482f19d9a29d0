#pragma once

#include <string>
#include <string_view>

/// When two names are the same, and when they only look it.
namespace taflhall::text {

/// No name is longer, even with space around it.
inline constexpr std::size_t max_name_bytes = 256;

/// The same for one name however it is typed: it ignores case, Unicode's several ways to write one
/// letter, apostrophe or dash, and the amount of space. This says whom a name means.
std::string fold_name(std::string_view name);

/// A name is too like another if either key is equal.
struct NameKeys {
  std::string folded;
  /// What it looks like, by Unicode's table of confusable characters. Spaces, punctuation and
  /// accents on Latin letters are ignored. Other marks count, since they are vowels or make
  /// another letter.
  std::string shape;
};

NameKeys name_keys(std::string_view name);

/// Changes when `name_keys` might, so that stored keys can be made again.
std::string name_keys_version();

}  // namespace taflhall::text
