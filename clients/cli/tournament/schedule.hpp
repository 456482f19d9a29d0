#pragma once

#include <set>

#include "protocol/messages.hpp"

namespace taflhall::cli {

/// Null if the player has no row there.
const protocol::Placing* placing_of(const std::vector<protocol::Placing>& standings,
                                    std::string_view player);

/// One player's knowledge of a tournament, and of the games that they have to play in it.
class Schedule {
 public:
  Schedule(protocol::Tournament tournament, std::string me)
      : tournament_(std::move(tournament)), me_(std::move(me)) {}

  /// These two ignore news of another tournament.
  void update(protocol::Tournament news);
  /// A notice tells of a game up to a second before an update does.
  void hear(const protocol::Notice& notice);

  /// The game itself tells of its end sooner, too.
  void note_ended(const std::string& game) { ended_.insert(game); }

  const protocol::Tournament& tournament() const { return tournament_; }
  const std::string& me() const { return me_; }
  const protocol::Placing* own_placing() const { return placing_of(tournament_.standings, me_); }

  /// Those that have started and not ended, the oldest first.
  std::vector<std::string> games() const;
  /// Whether one is paired and has yet to start.
  bool expects_game() const;
  bool is_scored(const std::string& game) const;

  bool is_over() const { return tournament_.status == protocol::TournamentStatus::over; }
  /// Entered, and not withdrawn.
  bool is_in() const;
  /// Whether there is nothing left to play or to wait for.
  bool is_finished() const { return is_over() || (!is_in() && games().empty()); }

 private:
  std::vector<protocol::Leg> own_legs() const;

  protocol::Tournament tournament_;
  std::string me_;
  // A player's games in one tournament are fewer than a hundred, which bounds these.
  std::vector<std::string> announced_;
  std::set<std::string> ended_;
};

}  // namespace taflhall::cli
