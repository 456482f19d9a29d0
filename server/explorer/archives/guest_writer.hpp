#pragma once

#include <chrono>
#include <functional>

#include "server/store/location.hpp"

namespace taflhall::server::explorer {

/// Writes much to a store that a server may be using, in transactions that its moves get between.
class GuestWriter {
 public:
  explicit GuestWriter(const store::Location& location);

  /// How many rows a transaction can write in a few milliseconds.
  [[nodiscard]] std::size_t rows_at_once() const;

  void write(const std::function<void(store::Sql&)>& work);
  void read(const std::function<void(store::Sql&)>& work);

 private:
  using Clock = std::chrono::steady_clock;

  void wait_for_turn();

  std::unique_ptr<store::Sql> writer_;
  std::unique_ptr<store::Sql> reader_;
  Clock::time_point rests_until_;
};

}  // namespace taflhall::server::explorer
