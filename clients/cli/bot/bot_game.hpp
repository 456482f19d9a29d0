#pragma once

#include "clients/cli/bot/engines.hpp"
#include "clients/cli/play/table.hpp"

namespace taflhall::cli {

/// One of a bot's games. Nothing here waits, so that no game holds up another.
class BotGame {
 public:
  BotGame(Table table, Engines& engines, Console& console)
      : table_(std::move(table)), engines_(engines), console_(console) {}

  Table& table() { return table_; }
  const Game& game() const { return table_.game(); }
  /// Whether it has had two players.
  bool has_begun() const;

  void hear(const Message& message);

  /// Does whatever the game, the opponent or the engine now calls for.
  void attend();

  /// Says how it ended, or that it has not.
  void leave();

 private:
  void answer_opponent();

  Table table_;
  Engines& engines_;
  Console& console_;
  bool is_announced_ = false;
  std::optional<std::pair<std::int64_t, bool>> answered_;
};

/// Whoever has waited longest is first to an engine.
void attend_to_each(std::list<BotGame>& games);

/// How long a bot may wait: a signal may go to the socket's thread, and then it wakes nobody.
inline Instant next_look() { return now() + std::chrono::milliseconds(200); }

}  // namespace taflhall::cli
