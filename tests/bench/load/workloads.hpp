#pragma once

#include "tests/bench/load/options.hpp"

/// Each takes the server's `port` and `pid`, the options of Tables, and those named here.
namespace taflhall::bench {

using Figures = std::map<std::string, double>;

/// Plays `games` at full tilt, and measures between the plies `from` and `to`. Optionally with
/// `lobby` watchers, and with only so many moves in flight `at_once`.
Figures run_moves(const Options& options);

/// Plays `rate` moves a second over `games` for `seconds`, however slowly they are answered.
Figures run_paced(const Options& options);

/// Connects `players` who say hello and no more.
Figures run_idle(const Options& options);

/// Seats `games`, prints "restart", and once it has read a line brings them all back at once.
Figures run_reconnect(const Options& options);

/// Leaves `finished` games of `plies` behind.
Figures run_archive(const Options& options);

/// Broadcasts `plies` moves to `spectators`. With `neighbours`, it then times half as many again
/// while other rooms play.
Figures run_spectators(const Options& options);

}  // namespace taflhall::bench
