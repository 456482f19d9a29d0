#pragma once

#include "server/store/players.hpp"

namespace taflhall::store {

/// The passwords of registered players, and their tokens.
class Accounts {
 public:
  static constexpr std::int64_t max_tokens = 20;

  struct Registration {
    bool succeeded = false;
    std::vector<PlayerRecord> renamed_guests;  // who had a name like the account's
  };

  explicit Accounts(Database& database) : database_(database) {}

  /// Fails if the player has an account already, or another account has that `name_key`.
  void create(PlayerRecord player, Callback<Registration> done);

  /// Adds nothing, and answers false, if the password has changed since `player` was read.
  void add_token(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                 Callback<bool> done);
  void revoke_token(std::string token_hash, Callback<void> done);
  void change_password(std::string id, std::string password_hash, std::string kept_token_hash,
                       Callback<void> done);

  /// Erases all but the name, which stays reserved.
  void close(std::string id, Callback<void> done);

  // For the operator's commands, which run in a process of their own.
  static void reset_password(Sql& sql, std::string_view id, std::string_view password_hash);
  static void set_banned(Sql& sql, std::string_view id, bool is_banned);

 private:
  Database& database_;
};

}  // namespace taflhall::store
