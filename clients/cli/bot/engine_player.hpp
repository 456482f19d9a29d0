#pragma once

#include "clients/cli/bot/engine_process.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The host's side of the OpenTafl engine protocol: keeps an engine's board in step with a game,
/// and gets moves from it.
class EnginePlayer {
 public:
  EnginePlayer(std::string command, Console& console, bool verbose);

  /// Readable when listen() has something to do.
  int output() const { return process_->output(); }

  void wait_until_ready() { process_->wait_until_ready(); }
  bool is_busy() const { return thinking_about_ || !process_->is_ready(); }

  /// Sets the engine thinking about `game`, unless it already is, or is still starting.
  void ask_for_move(const Game& game);

  /// Deals with what the engine has said. Gives its move, if that is for the game as it now
  /// stands. An illegal one is a Failure.
  std::optional<std::string> listen(const Game& game);

  void finish(const Game& game);

 private:
  /// Tells one position from another, even across takebacks.
  struct Moment {
    std::string game;
    std::int64_t epoch = 0;
    std::int64_t ply = 0;

    bool operator==(const Moment&) const = default;
  };

  static Moment moment_of(const Game& game);

  void catch_up(const Game& game);
  /// Nullopt unless the engine's board leads to the game's by the opponent's moves alone.
  std::optional<std::vector<std::string>> moves_missed(const Game& game) const;
  std::optional<std::string> take_move(const Game& game, std::string_view text);
  void answer_question(const Game& game, std::string_view question);

  std::string command_;
  Console& console_;
  bool verbose_;
  std::optional<EngineProcess> process_;
  std::optional<Moment> board_;  // what the engine has on its own, if that is known
  std::optional<Moment> thinking_about_;
  bool owes_confirmation_ = false;
  Instant busy_until_;
};

}  // namespace taflhall::cli
