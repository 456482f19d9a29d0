#pragma once

#include <shared_mutex>

#include "core/engine/table.hpp"
#include "server/services/services.hpp"

namespace taflhall::server {

/// The table that all of the server's searches share. It is emptied once they have stopped for a
/// while, so that an idle server is small.
class SearchMemory {
 public:
  static constexpr Duration kept_for = std::chrono::minutes(2);

  /// The table is not emptied while one of these lives.
  struct Loan {
    std::shared_lock<std::shared_mutex> lock;
    std::shared_ptr<core::search::Table> table;
  };

  explicit SearchMemory(Services& services);

  /// For any thread.
  Loan borrow();

  /// Does nothing unless the table has been idle for `kept_for`. A timer calls it.
  Task<> empty_if_idle();

 private:
  /// The thread that empties it can outlive this object.
  struct Shared {
    explicit Shared(std::size_t bytes) : table(bytes) {}

    core::search::Table table;
    std::shared_mutex in_use;
    std::atomic<bool> was_borrowed = false;  // since the timer last looked
  };

  Services& services_;
  std::shared_ptr<Shared> shared_;
  std::optional<Time> last_use_;  // none while it is empty
};

}  // namespace taflhall::server
