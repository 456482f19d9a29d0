#pragma once

#include "core/rules/game.hpp"
#include "server/disk_format/card.hpp"
#include "server/disk_format/log_entry.hpp"
#include "server/game/game_clock.hpp"

namespace taflhall::server {

/// All that a game's log says, up to `seq`.
struct GameState {
  struct Offer {
    std::optional<core::Side> by;
    core::PerSide<int> times_made;
    std::optional<std::int64_t> withdrawn_at_seq;
  };

  std::string id;
  std::int64_t seq = 0;
  std::optional<core::Game> game;  // none until the first event
  core::PerSide<std::optional<stored::Player>> seats;
  std::optional<core::Outcome> outcome;
  bool is_private = false;
  bool is_rated = false;
  std::optional<std::string> imported_date;  // present for an imported game
  std::int64_t created_ms = 0;
  std::int64_t epoch = 0;
  std::optional<GameClock> clock;
  std::optional<stored::Player> invited;
  std::array<Offer, 3> offers;
  std::optional<stored::Series> series;  // before this game's result
  std::optional<std::string> rematch;
  std::optional<core::PerSide<std::int64_t>> rating_change;
  core::PerSide<bool> has_moved;
  std::optional<std::int64_t> stands_ms;
  std::optional<stored::Fixture> fixture;
  std::optional<std::string> ruling;
  bool is_local = false;
  bool is_listed = false;

  [[nodiscard]] stored::Status status() const;
  /// The player of a local game is always the side to move.
  [[nodiscard]] std::optional<core::Side> side_of(std::string_view player_id) const;
  [[nodiscard]] std::optional<core::Side> empty_seat() const;
  [[nodiscard]] bool open_challenge() const {
    return invited && status() == stored::Status::waiting;
  }
  /// Whether the change makes, joins or proposes a game by its players' own choice. The start of a
  /// rematch that was agreed, or of a tournament's game, is no such thing.
  [[nodiscard]] bool seeks_new_game_since(const GameState& before) const;
  /// When it will be called off, if it is waiting and has a term of its own.
  [[nodiscard]] std::optional<std::int64_t> expires_ms() const;

  [[nodiscard]] const Offer& offer(stored::Proposal what) const {
    return offers.at(static_cast<std::size_t>(what));
  }
  Offer& offer(stored::Proposal what) { return offers.at(static_cast<std::size_t>(what)); }

  [[nodiscard]] bool is_computer(core::Side side) const {
    return seats[side] && seats[side]->computer;
  }
  /// Null unless the game waits for the computer.
  [[nodiscard]] const stored::Player* computer_to_move() const;

  /// Nobody's until each side has made a move.
  [[nodiscard]] std::optional<core::Side> running_clock() const;

  /// When a flag falls, or a first move is too late. It allows for periods, a cap and a vacation,
  /// but not for lag. The computer has none: it keeps well within its time, and a busy server is
  /// not its fault.
  [[nodiscard]] std::optional<PlayTime> deadline() const;

  /// Whether `hold` puts off that deadline, and by how much so far.
  [[nodiscard]] bool is_held(const Hold& hold) const;
  [[nodiscard]] Duration time_held(const Hold& hold, PlayTime now) const;

  /// 1, 0.5 or 0. None while the game goes on, or if it was called off.
  [[nodiscard]] std::optional<double> score_of(core::Side side) const;
  /// Whether it has a score that came of the players' own play.
  [[nodiscard]] bool was_played_out() const;
};

/// The first event of a game with the same rules and start as `game`.
stored::Created creation_of(const core::Game& game, core::Side side, stored::Player player);

/// Advances `state` by one entry. Only a damaged log gives an error, which is for the server's log,
/// and then `state` is unchanged.
using Applied = tl::expected<void, std::string>;
Applied apply(GameState& state, const stored::LogEntry& entry);

}  // namespace taflhall::server
