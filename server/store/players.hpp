#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

struct PlayerRecord {
  std::string id;
  std::string name;
  std::string name_key;       // the same for names that look alike
  std::string password_hash;  // empty for a guest
  std::int64_t created_ms = 0;
  bool is_banned = false;
  std::optional<std::int64_t> idle_since_ms;  // the last noted visit of one who has never played
  bool is_bot = false;

  [[nodiscard]] bool has_account() const { return !password_hash.empty(); }
};

/// Who has been here, and the hashes of the tokens that let them back in.
class Players {
 public:
  struct Change {
    std::int64_t number = 0;
    std::string player;
    bool is_closed = false;
  };

  explicit Players(Database& database) : database_(database) {}

  /// These two answer false, and change nothing, if an account has that `name_key`.
  void add_guest(PlayerRecord guest, std::string token_hash, Callback<bool> done);
  void rename(PlayerRecord guest, Callback<bool> done);

  void find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done);

  /// The player with that id, or else the account with that `name_key`. Never a closed account.
  void find(std::string id, std::string name_key, Callback<std::optional<PlayerRecord>> done);
  static std::optional<PlayerRecord> select(Sql& sql, std::string_view id,
                                            std::string_view name_key);

  static bool is_reserved(Sql& sql, std::string_view name_key);

  /// The players whose name, tokens or standing changed after the change `number`, oldest first.
  /// With none, only the latest change.
  void changed_since(std::optional<std::int64_t> number, std::int64_t limit,
                     Callback<std::vector<Change>> done);
  static void note_change(Sql& sql, std::string_view id);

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
