#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// What the product says to people, by key. words/en.json has the English of each key.
namespace taflhall::words {

struct Arg;
using Args = std::vector<Arg>;

/// Something to say, in no language yet: `Phrase{"move.no_piece", {{"square", "d4"}}}`.
/// Write the key whole, as a literal, so that the catalogue's test can find it.
struct Phrase {
  std::string key;
  Args args;

  bool operator==(const Phrase& other) const;
};

/// What fills one placeholder: a number, text that is the same in every language, or whole
/// sentences, which are set one after another.
struct Arg {
  using Value = std::variant<std::int64_t, std::string, std::vector<Phrase>>;

  Arg(std::string_view name, std::integral auto number)
      : name(name), value(static_cast<std::int64_t>(number)) {}
  Arg(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Arg(std::string_view name, std::vector<Phrase> sentences)
      : name(name), value(std::move(sentences)) {}
  Arg(std::string_view name, Phrase sentence)
      : Arg(name, std::vector<Phrase>{std::move(sentence)}) {}

  std::string name;
  Value value;

  bool operator==(const Arg&) const = default;
};

inline bool Phrase::operator==(const Phrase& other) const {
  return key == other.key && args == other.args;
}

/// Throws a logic_error if the catalogue lacks the key, or the phrase lacks a placeholder's value.
std::string english(const Phrase& phrase);

}  // namespace taflhall::words
