#pragma once

#include <memory>

#include "server/store/sql.hpp"

namespace taflhall::store {

/// After a failure, the next transaction connects again.
std::unique_ptr<Sql> open_postgresql(const std::string& url, Access access,
                                     const std::string& node);

/// Many values as one parameter, to be cast in the statement: `unnest(?1::text[])`.
class ArrayParameter {
 public:
  void add(std::string_view text);
  void add(std::int64_t number) { add(std::to_string(number)); }
  [[nodiscard]] std::string text() const { return '{' + items_ + '}'; }

 private:
  std::string items_;
};

}  // namespace taflhall::store
