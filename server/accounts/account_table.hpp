#pragma once

#include "server/store/store.hpp"

namespace taflhall::server {

/// The passwords of registered players, and their tokens.
class AccountTable {
 public:
  static constexpr std::int64_t max_tokens = 20;

  struct Registration {
    bool succeeded = false;
    std::vector<store::PlayerRecord> renamed_guests;  // who had a name like the account's
  };

  explicit AccountTable(store::Store& store) : database_(store.database), players_(store.players) {}

  /// Fails if the player has an account already, or another account's name is like this one.
  Task<Registration> create(store::PlayerRecord player);

  /// Adds nothing, and answers false, if the password has changed since `player` was read.
  Task<bool> add_token(store::PlayerRecord player, std::string token_hash, std::int64_t now_ms);
  Task<> revoke_token(std::string token_hash);
  Task<> change_password(std::string id, std::string password_hash, std::string kept_token_hash);

  /// Begins to erase all but the name, which stays reserved. `Departures` does the rest.
  Task<> close(std::string id);

  // For the staff's transactions, and the operator's commands, which run in a process of their own.
  static void set_role(store::Sql& sql, std::string_view id, store::Role role);
  static void set_membership(store::Sql& sql, std::string_view id, store::Membership membership,
                             std::string_view application = "");
  /// The ids of those with that role or a higher one.
  static std::vector<std::string> staff_from(store::Sql& sql, store::Role least);
  static void reset_password(store::Sql& sql, std::string_view id, std::string_view password_hash);
  static void set_banned(store::Sql& sql, std::string_view id, bool is_banned);

 private:
  store::Database& database_;
  const store::Players& players_;
};

}  // namespace taflhall::server
