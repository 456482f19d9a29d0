#pragma once

#include <list>

#include "clients/cli/bot/engine_player.hpp"

namespace taflhall::cli {

/// A bot's copies of its engine, started as they are needed. Each live game has one to itself, and
/// all the slow games take turns with one more.
class Engines {
 public:
  /// Waits for the first to start, or throws a Failure.
  Engines(std::string command, Console& console, bool verbose, std::size_t live_games);

  /// For poll().
  std::vector<int> outputs() const;

  /// Does nothing while there is no engine for it, so ask again.
  void ask_for_move(const Game& game);

  /// See EnginePlayer::listen.
  std::optional<std::string> listen(const Game& game);
  void listen_to_spares();

  void finish(const Game& game);

 private:
  struct Engine {
    Engine(const std::string& command, Console& console, bool verbose)
        : player(command, console, verbose) {}

    EnginePlayer player;
    std::string game;  // empty while it is spare
    bool is_for_slow_games = false;
  };

  Engine* engine_of(std::string_view game);
  Engine* find_free(bool is_slow);

  std::string command_;
  Console& console_;
  bool verbose_;
  std::size_t max_engines_;
  std::list<Engine> engines_;
};

}  // namespace taflhall::cli
