#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

struct PlayerRecord {
  std::string id;
  std::string name;
};

/// Who has been here, and the hashes of the tokens that let them back in.
class Players {
 public:
  explicit Players(Database& database) : database_(database) {}

  void add_guest(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                 Callback<void> done);
  void find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done);
  void rename(PlayerRecord player, Callback<void> done);

 private:
  Database& database_;
};

}  // namespace taflhall::store
