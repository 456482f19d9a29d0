#pragma once

#include <set>
#include <span>

#include "core/pairing/standings.hpp"
#include "core/rules/rules.hpp"
#include "server/disk_format/tournament.hpp"
#include "server/time/time.hpp"

/// One tournament: its state, what may be done to it, and how it is shown. All of it is pure.
namespace taflhall::server::tournament {

namespace pairing = core::pairing;
namespace logged = stored::tournament;
using logged::LegId;
using logged::Status;

struct Entrant {
  stored::Player player;
  std::optional<logged::Withdrawal> withdrawal;
  int no_shows = 0;  // since the last game in which they moved
  bool has_moved = false;
  bool has_appeared = false;  // see logged::Appeared

  /// Whatever their points, they come last and win nothing.
  [[nodiscard]] bool is_struck_off() const {
    return withdrawal == logged::Withdrawal::removed ||
           (withdrawal == logged::Withdrawal::no_show && !has_moved);
  }
};

/// What has become of a leg, beyond its score.
struct Board {
  enum class Stage : std::uint8_t { none, called, open, ended };

  Stage stage = Stage::none;
  bool is_ruled = false;
  std::optional<int> no_show;  // the entrant against whom it counts as one
  std::string game;            // once it is called
  std::string reason;
  std::optional<std::string> ruling;

  [[nodiscard]] bool is_under_way() const { return stage == Stage::called || stage == Stage::open; }
  [[nodiscard]] bool has_game() const { return stage == Stage::open || stage == Stage::ended; }
};

struct Boards {
  std::array<Board, 2> legs;
  std::int64_t changed_at_seq = 0;
};

/// All that a tournament's log says, up to `seq`.
struct State {
  std::string id;
  std::int64_t seq = 0;
  logged::Created terms;
  core::SharedRules rules;
  Status status = Status::open;
  std::vector<Entrant> entrants;  // by entry until the start, and then by seed
  std::vector<stored::Player> invited;
  std::set<std::string, std::less<>> removed;  // who need an invitation to come back
  pairing::Competition competition;            // empty until the start
  std::vector<Boards> boards;                  // for each of its pairings
  bool is_paused = false;
  bool was_reminded = false;
  std::optional<logged::Cancelled> cancelled;
  std::int64_t created_ms = 0;
  std::optional<std::int64_t> started_ms;
  std::optional<std::int64_t> ended_ms;
  std::int64_t changed_ms = 0;
  // What people have added to the log, which is bounded by these.
  int entries = 0;
  int directions = 0;
  int reasons = 0;

  [[nodiscard]] std::optional<int> number_of(std::string_view player) const;
  /// Entered, and not withdrawn.
  [[nodiscard]] bool is_in(std::string_view player) const;
  [[nodiscard]] bool is_invited(std::string_view player) const;
  [[nodiscard]] bool is_correspondence() const;
  /// A measure of the work that showing it takes.
  [[nodiscard]] std::size_t size() const { return entrants.size() + boards.size(); }
  [[nodiscard]] bool is_played_out() const { return status == Status::over && !cancelled; }

  [[nodiscard]] const Board& board(LegId leg) const {
    return boards.at(leg.pairing).legs.at(leg.leg);
  }
  [[nodiscard]] const std::optional<pairing::Score>& score(LegId leg) const;
  /// The number of the entrant who has that side.
  [[nodiscard]] int seated(LegId leg, core::Side side) const;
  [[nodiscard]] bool plays_in(LegId leg, std::string_view player) const;
  /// An organiser has no say over a rated game of their own while it is being played.
  [[nodiscard]] bool is_beyond_organiser(LegId leg) const;

  /// In order, and leaving out byes.
  template <class Test>
  [[nodiscard]] std::vector<LegId> legs_where(const Test& is_wanted) const {
    std::vector<LegId> legs;
    for (int number = 0; number < std::ssize(boards); ++number) {
      if (!competition.pairings[number].second) continue;
      for (const int leg : {0, 1}) {
        if (is_wanted(LegId{number, leg})) legs.push_back({number, leg});
      }
    }
    return legs;
  }
};

/// The side of the pairing's first player in that game.
inline core::Side first_players_side(LegId leg) {
  return leg.leg == 0 ? core::Side::one : core::Side::two;
}

/// Once it has started.
std::vector<pairing::Standing> standings_of(const State& state);

/// The side that the score is a win for, if either.
std::optional<core::Side> winner_of(const pairing::Score& score, LegId leg);

/// Advances `state` by one entry. Only a damaged log gives an error, which is for the server's log,
/// and then `state` must be dropped.
using Applied = tl::expected<void, std::string>;
Applied apply(State& state, const logged::Entry& entry);
Applied replay(State& state, std::span<const std::string> entries);

}  // namespace taflhall::server::tournament
