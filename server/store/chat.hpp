#pragma once

#include "server/store/players.hpp"

namespace taflhall::store {

struct ChatLine {
  std::int64_t number = 0;  // rises within a game
  bool is_from_spectator = false;
  std::string player_id;
  std::string name;
  bool is_registered = false;
  std::string text;
  std::int64_t removes = 0;  // if it says only that the line of this number is gone
};

/// Apart from the log, so that it can be trimmed and erased.
class Chat {
 public:
  /// For each game, of the players' lines and again of the spectators'.
  static constexpr std::int64_t lines_kept = 50;

  /// A tournament's chat is kept as a game's is, with its id in the place of the game's.
  enum class Venue { game, tournament };

  explicit Chat(Database& database) : database_(database) {}

  struct Added {
    Players::Standing speaker = Players::Standing::good;  // if it is not, nothing was stored
    ChatLine line;                                        // as numbered
    bool is_muted = false;                                // nor was it then
  };

  /// If the game has a line with this `key` already, it adds none and answers with that number.
  Task<Added> add(Venue venue, std::string game, ChatLine line, std::optional<std::string> key,
                  std::int64_t now_ms);
  Task<bool> has_line(std::string game, std::string key);
  Task<std::vector<ChatLine>> read(std::string game);

  static std::optional<ChatLine> select(Sql& sql, std::string_view game, std::int64_t number);
  /// Puts a line after the others that says so, which reaches every node as any line does. Gives
  /// that one's number.
  static std::int64_t remove(Sql& sql, Venue venue, const std::string& game, std::int64_t number);

  static void erase_lines_of(Sql& sql, std::string_view player);

 private:
  Database& database_;
};

}  // namespace taflhall::store
