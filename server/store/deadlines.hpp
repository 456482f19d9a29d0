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
    /// A stored deadline that is earlier by no more than this is left as it is.
    std::int64_t leeway_ms = 0;
  };

  /// What a node says of itself.
  struct Pulse {
    std::int64_t now_ms = 0;
    std::int64_t started_ms = 0;
    std::optional<std::int64_t>
        hold_from_ms;  // while clocks are held, for the next run to go on with
  };

  struct Beat {
    std::int64_t play_ms = 0;  // the furthest that any node has stored
    std::vector<std::string> games;
  };

  explicit Deadlines(Database& database) : database_(database) {}

  /// Stores the heartbeat if anything depends on it, and answers with the ids of the games whose
  /// deadlines come before `horizon_ms`.
  Task<Beat> beat(const Pulse& pulse, std::int64_t horizon_ms, std::int64_t limit);

  /// For the log, inside the transaction that appends the events.
  static void write(Sql& sql, std::string_view game, std::optional<std::int64_t> deadline_ms,
                    std::int64_t leeway_ms = 0);
  static void store_heartbeat(Sql& sql, std::int64_t now_ms);

 private:
  Database& database_;
};

}  // namespace taflhall::store
