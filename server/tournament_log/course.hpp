#pragma once

#include "server/disk_format/news.hpp"
#include "server/tournament_log/change.hpp"

/// How a tournament runs itself.
namespace taflhall::server::tournament {

inline constexpr std::chrono::minutes reminder_ahead{10};
/// How long it waits for an organiser who does nothing.
inline constexpr std::chrono::days patience{60};
inline constexpr int no_shows_to_withdraw = 2;
/// So that a stage of thousands of games holds up nobody.
inline constexpr std::size_t games_at_a_time = 100;

enum class Duty { remind, start, pair, call_games, open_games, close_games, stop_waiting };

struct Next {
  Duty duty{};
  Time due{};  // long ago, if it is due at once
};

/// What the server must do next, unless that is up to people. It follows from the log alone, so
/// any node can take it up after any crash.
std::optional<Next> next_duty(const State& state);

/// The round that follows, or the further pairs of tied matches, or else the end. It can be slow.
logged::Event pair_or_finish(const State& state);

// Each gives at most `games_at_a_time`.
std::vector<LegId> games_to_call(const State& state);
std::vector<LegId> games_to_open(const State& state);
std::vector<LegId> games_to_close(const State& state);

/// The first events of that leg's game, between these players by side.
std::vector<stored::LogEvent> opening_of(const State& state, LegId leg,
                                         const core::PerSide<stored::Player>& players);
/// How a game that is to be closed ends.
stored::Ended ending_of(const State& state, LegId leg);

/// Scores a game that has ended, and withdraws a player who keeps staying away.
void note_ending(Change& change, const std::string& game, const stored::News& news);

/// Of a correspondence game in which there has been a move.
void note_move(Change& change, const stored::News& news);

/// Goes on if it is only paused, and otherwise cancels it.
void stop_waiting(Change& change);

}  // namespace taflhall::server::tournament
