#pragma once

#include "server/ratings/glicko.hpp"
#include "server/store/database.hpp"

namespace taflhall::server {

/// Each account's rating in each variant, and how it came to be. A rating is read as of a time,
/// since its deviation grows with idleness.
class RatingTable {
 public:
  struct Standing {
    std::string player_id;
    std::string name;
    std::string variant;
    glicko::Rating rating;
    std::int64_t games = 0;
    bool is_bot = false;
    std::vector<std::pair<std::int64_t, double>> history;  // when, and the value then; oldest first
  };

  explicit RatingTable(store::Database& database) : database_(database) {}

  Task<glicko::Rating> find(std::string player, std::string variant, std::int64_t at_ms);
  Task<std::vector<Standing>> of_player(std::string player, bool includes_private,
                                        std::int64_t history_limit, std::int64_t at_ms);
  Task<std::vector<Standing>> best(std::string variant, std::int64_t limit, std::int64_t at_ms);

  // These run inside another's transaction.
  static glicko::Rating select(store::Sql& sql, std::string_view player, std::string_view variant,
                               std::int64_t at_ms);
  static void record_game(store::Sql& sql, std::string_view player, std::string_view variant,
                          const glicko::Rating& rating, std::int64_t at_ms, bool is_private);
  static void erase(store::Sql& sql, std::string_view player);

 private:
  store::Database& database_;
};

}  // namespace taflhall::server
