#pragma once

#include "server/store/players.hpp"
#include "server/time/allowance.hpp"

/// Accounts' addresses, and the links that have been mailed to them. All of it runs on the store's
/// threads.
namespace taflhall::server::mail {

/// What a letter is for. These are stored.
namespace kind {
inline constexpr std::string_view confirm = "confirm";
inline constexpr std::string_view reset = "reset";
inline constexpr std::string_view digest = "digest";
}  // namespace kind

inline constexpr std::chrono::hours confirm_lifetime{24};
inline constexpr std::chrono::hours reset_lifetime{1};

/// An account that has an address.
struct Addressee {
  store::PlayerRecord player;
  std::string address;
  bool is_confirmed = false;

  /// A letter or a link is good only while the account has the password that it was asked under.
  [[nodiscard]] std::string password_mark() const;
};

std::optional<Addressee> find_addressee(store::Sql& sql, std::string_view player);

/// The ids of the accounts that have confirmed it.
std::vector<std::string> owners_of(store::Sql& sql, std::string_view address, std::int64_t limit);

/// Unconfirmed, and with nothing left of what was meant for the one before.
void replace_address(store::Sql& sql, std::string_view player, std::string_view address);
void mark_confirmed(store::Sql& sql, std::string_view player);
/// With its links and its queued mail.
void erase_address(store::Sql& sql, std::string_view player);

/// Returns its token, of which only the hash is kept. It replaces the last link of its kind.
std::string make_link(store::Sql& sql, const Addressee& to, std::string_view kind, Time expiry);
/// Whose it is, unless it is void or too old, or they are banned.
std::optional<Addressee> follow_link(store::Sql& sql, std::string_view kind, std::string_view token,
                                     Time now);

/// The same in every digest, for as long as the account has this address.
std::string unsubscribe_token(std::string_view secret, const Addressee& to);
std::optional<Addressee> find_subscriber(store::Sql& sql, std::string_view secret,
                                         std::string_view token);

/// Takes one from an allowance that all nodes share and a restart does not refill, if there is one.
bool spend_stored(store::Sql& sql, std::string_view key, Rate rate, Time now);

}  // namespace taflhall::server::mail
