#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "words/phrase.hpp"

namespace taflhall::json {

/// Why JSON could not be read as a described struct. `what` is the phrase in English.
class BadField : public std::runtime_error {
 public:
  explicit BadField(words::Phrase phrase);

  /// The sentence `key`, whose placeholder `field` is `name`.
  BadField(std::string_view key, std::string_view name);

  [[nodiscard]] const words::Phrase& phrase() const { return phrase_; }

 private:
  words::Phrase phrase_;
};

}  // namespace taflhall::json
