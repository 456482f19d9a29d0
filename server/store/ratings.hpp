#pragma once

#include <array>

#include "server/store/database.hpp"

namespace taflhall::store {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct Standing {
  std::string player_id;
  std::string name;
  std::string variant;
  Rating rating;
  std::int64_t games = 0;
  bool is_bot = false;
  std::vector<std::pair<std::int64_t, double>> history;  // when, and the value then; oldest first
};

/// The end of a rated game.
struct Settlement {
  std::string variant;
  std::array<std::string, 2> players;
  std::int64_t at_ms = 0;

  /// Changes the two ratings, and returns the log event that says so. It runs on the store's
  /// thread.
  std::function<std::string(std::array<Rating, 2>&)> rate;
};

class Ratings {
 public:
  explicit Ratings(Database& database) : database_(database) {}

  void find(std::string player, std::string variant, Callback<Rating> done);
  void of_player(std::string player, std::int64_t history_limit,
                 Callback<std::vector<Standing>> done);
  void best(std::string variant, std::int64_t limit, Callback<std::vector<Standing>> done);

  /// For the log, inside the transaction that ends the game. Returns what `rate` does.
  static std::string settle(Sql& sql, const Settlement& settlement);

 private:
  Database& database_;
};

}  // namespace taflhall::store
