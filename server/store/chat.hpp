#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

struct ChatLine {
  std::int64_t number = 0;  // rises within a game
  bool is_from_spectator = false;
  std::string player_id;
  std::string name;
  bool is_registered = false;
  std::string text;
};

/// Apart from the log, so that it can be trimmed and erased.
class Chat {
 public:
  /// For each game, of the players' lines and again of the spectators'.
  static constexpr std::int64_t lines_kept = 50;

  explicit Chat(Database& database) : database_(database) {}

  /// Answers with the line as numbered.
  void add(std::string game, ChatLine line, Callback<ChatLine> done);
  void read(std::string game, Callback<std::vector<ChatLine>> done);

 private:
  Database& database_;
};

}  // namespace taflhall::store
