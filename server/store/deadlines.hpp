#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

/// When each timed game next needs attention, and the heartbeat from which play time resumes after
/// a restart. All are in play time, which stands still while no server is alive.
class Deadlines {
 public:
  /// What a timed game's append does to it.
  struct Change {
    std::int64_t now_ms = 0;
    std::optional<std::int64_t> deadline_ms;
  };

  explicit Deadlines(Database& database) : database_(database) {}

  /// Stores the heartbeat if any game has a deadline, and answers with the ids of the games whose
  /// deadlines come before `horizon_ms`.
  void beat(std::int64_t now_ms, std::int64_t horizon_ms, std::int64_t limit,
            Callback<std::vector<std::string>> done);

  /// For the log, inside the transaction that appends the events.
  static void write(Sql& sql, std::string_view game, const Change& change);

 private:
  Database& database_;
};

}  // namespace taflhall::store
