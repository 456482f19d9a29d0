#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taflhall::http {

/// What follows the "?" in an address.
class Query {
 public:
  explicit Query(std::string_view encoded) : encoded_(encoded) {}

  /// The first value of that name, decoded as a form's is. Throws a Refusal if it has a "%"
  /// that begins no escape.
  [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
  /// The same, but nothing for a field that a form sent blank.
  [[nodiscard]] std::optional<std::string> filled_in(std::string_view name) const;

  /// As it came, with its "?", or nothing if it is empty.
  [[nodiscard]] std::string suffix() const { return encoded_.empty() ? "" : '?' + encoded_; }

 private:
  std::string encoded_;
};

Query query_of(std::string_view target);

}  // namespace taflhall::http
