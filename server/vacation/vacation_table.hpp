#pragma once

#include "server/game/commands.hpp"
#include "server/store/store.hpp"

namespace taflhall::server {

/// An account's latest vacation, and what is left of its allowance. It runs on play time, as the
/// clocks that it stops do, so time in which the server is down uses none of it.
struct VacationRecord {
  static constexpr Duration yearly = std::chrono::days(30);

  std::int64_t year = 0;
  Duration booked{};  // in that year. A vacation counts against the year in which it begins.
  PlayTime until{};
  std::int64_t revision = 0;

  [[nodiscard]] Duration left_in(std::int64_t this_year) const {
    return this_year > year ? yearly : yearly - booked;
  }
};

class VacationTable {
 public:
  struct Wish {
    std::string player;
    std::chrono::days length{};  // from now. Zero is to come back.
    PlayTime now;
    std::int64_t year = 0;
  };

  enum class Verdict { granted, too_long, no_account };

  struct Answer {
    Verdict verdict{};
    VacationRecord record;  // if it is too long: as it would be after coming back
  };

  /// What one game is to be told.
  struct Note {
    std::string game;
    command::NoteVacation command;
  };

  explicit VacationTable(store::Store& store);

  Task<VacationRecord> find(std::string player);
  Task<Answer> book(Wish wish);

  /// The players whose games may not all have heard of their latest change.
  Task<std::vector<std::string>> untold(std::int64_t limit);
  /// One for each of the player's correspondence games that is being played.
  Task<std::vector<Note>> notes_from(std::string player);
  /// Unless there has been a change since `revision`.
  Task<> mark_told(std::string player, std::int64_t revision);

  /// One for each player of these games who is on vacation, if it is a correspondence game.
  Task<std::vector<Note>> notes_for(std::vector<std::string> games, PlayTime now);

  /// A lone server stores play time only while something depends on it, as a vacation does.
  Task<> keep_play_time(PlayTime now);

 private:
  store::Database& database_;
};

}  // namespace taflhall::server
