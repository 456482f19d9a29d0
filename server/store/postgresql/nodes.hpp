#pragma once

#include <array>

#include "server/store/database.hpp"

namespace taflhall::store {

/// Who is following a game.
struct Attendance {
  std::array<bool, 2> seats{};
  std::int64_t spectators = 0;

  bool operator==(const Attendance&) const = default;
};

/// What the nodes of a shared store tell one another that is not in any log: who is connected. A
/// node's rows go when it has not reported for ten seconds.
class Nodes {
 public:
  struct Report {
    std::vector<std::pair<std::string, Attendance>> games;
    /// If present, the report is of everything, and replaces what the node has said before.
    std::optional<std::vector<std::string>> all_players;
  };

  struct GameStatus {
    std::string game;
    std::int64_t seq = 0;
    std::int64_t chat_lines = 0;
    Attendance elsewhere;
  };

  explicit Nodes(Database& database) : database_(database) {}

  /// Answers false if the node's rows had expired, so that it must report everything.
  Task<bool> report(Report report);
  Task<> set_online(std::string player, bool is_online);
  Task<> leave();

  Task<std::vector<GameStatus>> check_games(const std::vector<std::string>& games);
  /// Those of `players` who are connected to another node.
  Task<std::vector<std::string>> online_elsewhere(const std::vector<std::string>& players);
  Task<std::int64_t> count_online();
  Task<bool> has_company();
  /// Whether the way to the database is a network, without TLS.
  Task<bool> is_in_the_clear();

 private:
  Database& database_;
};

}  // namespace taflhall::store
