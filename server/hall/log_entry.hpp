#pragma once

#include <string_view>

#include "core/outcome.hpp"
#include "protocol/values.hpp"

/// What a game's log can say. These are stored for good: add to them, but change nothing.
namespace taflhall::hall {

struct Created {
  static constexpr std::string_view type = "created";
  std::string variant;
  std::string rules;  // spelled out, so that a change to the preset leaves this game as it was
  std::optional<protocol::Setup> setup;
  bool is_private = false;
  core::Side side{};
  protocol::Player player;
  std::optional<std::string>
      imported_date;  // present, though perhaps empty, if it came from a record
};

/// Someone takes a seat, or keeps it under a new name.
struct Seated {
  static constexpr std::string_view type = "seated";
  core::Side side{};
  protocol::Player player;
};

struct Moved {
  static constexpr std::string_view type = "moved";
  std::string move;
};

struct Ended {
  static constexpr std::string_view type = "ended";
  std::optional<core::Side> winner;
  std::string reason;
};

inline Ended ended(const core::Outcome& outcome) {
  return {outcome.winner, std::string(core::to_text(outcome.reason))};
}

using LogEvent = std::variant<Created, Seated, Moved, Ended>;

struct LogEntry {
  std::int64_t at_ms = 0;
  LogEvent event;
};

}  // namespace taflhall::hall
