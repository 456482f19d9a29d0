#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

struct PlayerRecord {
  std::string id;
  std::string name;
  std::optional<std::int64_t> idle_since_ms;  // the last noted visit of one who has never played
};

/// Who has been here, and the hashes of the tokens that let them back in.
class Players {
 public:
  explicit Players(Database& database) : database_(database) {}

  void add_guest(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                 Callback<void> done);
  void find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done);
  void rename(PlayerRecord player, Callback<void> done);

  /// The ids of those who have never played, and have not been here since before `cutoff_ms`.
  void idle_since(std::int64_t cutoff_ms, std::int64_t limit,
                  Callback<std::vector<std::string>> done);

  // These two are housekeeping, which nobody waits for.
  void note_visit(std::string id, std::int64_t now_ms);
  void forget_if_idle(std::string id, std::int64_t cutoff_ms);

 private:
  Database& database_;
};

}  // namespace taflhall::store
