#pragma once

#include <string_view>

#include "core/rules/outcome.hpp"
#include "server/disk_format/values.hpp"

/// What a game's log can say.
namespace taflhall::stored {

struct Created {
  static constexpr std::string_view type = "created";
  std::string variant;
  std::string rules;  // spelled out, so that a change to the preset leaves this game as it was
  std::optional<Setup> setup;
  bool is_private = false;
  core::Side side{};
  Player player;
  std::optional<std::string>
      imported_date;  // present, though perhaps empty, if it came from a record
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
  std::optional<Player> invited;
  std::optional<Series> series;
  std::optional<std::int64_t> stands_ms;  // how long it waits, if not as the operator has set
  std::optional<Fixture> fixture;
  std::optional<bool> local;   // one player has both sides
  std::optional<bool> listed;  // it is private only until it starts
};

/// Someone takes a seat, or keeps it under a new name.
struct Seated {
  static constexpr std::string_view type = "seated";
  core::Side side{};
  Player player;
};

struct Moved {
  static constexpr std::string_view type = "moved";
  std::string move;
  std::optional<std::int64_t> refund_ms;  // for lag
  std::optional<std::int64_t> waited_ms;  // in the server, which is charged to neither side
};

struct Ended {
  static constexpr std::string_view type = "ended";
  std::optional<core::Side> winner;
  std::string reason;
  std::optional<std::string> ruling;  // the words of whoever ended it from outside
};

struct Offered {
  static constexpr std::string_view type = "offered";
  Proposal what{};
  core::Side side{};
};

struct Declined {
  static constexpr std::string_view type = "declined";
  Proposal what{};
};

struct Withdrawn {
  static constexpr std::string_view type = "withdrawn";
  Proposal what{};
};

struct TakenBack {
  static constexpr std::string_view type = "taken_back";
  std::int64_t ply = 0;                  // the number of moves that stand
  std::optional<bool> drops_increments;  // those that the undone moves earned
};

/// The hold on this side's clock is over: they are back, or have been waited for long enough.
struct Resumed {
  static constexpr std::string_view type = "resumed";
  core::Side side{};
};

/// This side's time stands still from now until then. It replaces any earlier vacation of theirs.
struct Vacationed {
  static constexpr std::string_view type = "vacationed";
  core::Side side{};
  std::int64_t until_play_ms = 0;  // in the past if they have come back
  std::int64_t revision = 0;       // rises with each change that the player makes
};

struct Rematched {
  static constexpr std::string_view type = "rematched";
  std::string game;
};

/// Each side's change of rating.
struct Rated {
  static constexpr std::string_view type = "rated";
  std::int64_t one = 0;
  std::int64_t two = 0;
};

inline Ended ended(const core::Outcome& outcome) {
  return {outcome.winner, std::string(core::to_text(outcome.reason))};
}

using LogEvent = std::variant<Created, Seated, Moved, Ended, Offered, Declined, TakenBack,
                              Rematched, Rated, Withdrawn, Resumed, Vacationed>;

struct LogEntry {
  std::int64_t at_ms = 0;
  LogEvent event;
  std::optional<std::int64_t> play_ms;  // in a timed game
  std::optional<std::int64_t> held_ms;  // how much of the turn before this is not charged
};

}  // namespace taflhall::stored
