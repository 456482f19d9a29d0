#include "server/accounts/accounts.hpp"

#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"
#include "server/secrets/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::server {

namespace {

std::string token_hash_of(const Actor& actor) {
  return actor.session ? actor.session->token_hash() : "";
}

store::PlayerRecord with_name(const protocol::Player& player, const std::string& name) {
  store::PlayerRecord record{.id = player.id, .is_bot = player.bot.has_value()};
  record.name = require(text::clean_name(name));
  return record;
}

}  // namespace

Accounts::Accounts(Services& services, const OnlinePlayers& online, Rooms& rooms,
                   KnownAddresses& known)
    : services_(services),
      online_(online),
      rooms_(rooms),
      passwords_(services, known),
      departures_(services, rooms) {
  services.operations.add(this, &Accounts::rename);
  services.operations.add(this, &Accounts::register_guest);
  services.operations.add(this, &Accounts::sign_in);
  services.operations.add(this, &Accounts::sign_out);
  services.operations.add(this, &Accounts::change_password);
  services.operations.add(this, &Accounts::delete_account);
}

Task<protocol::Ok> Accounts::rename(const Actor& actor, const protocol::Rename& request) {
  if (actor.player.registered)
    throw Refusal(ErrorCode::bad_request, {"error.account_name_is_fixed"});
  const store::PlayerRecord guest = with_name(actor.player, request.name);
  refuse_if_muted(actor, services_.wall());
  renames_.spend(actor.player.id);
  const bool was_renamed = co_await services_.store.players.rename(guest);
  if (!was_renamed) throw name_taken();
  show_new_name(actor, guest);
  co_return {};
}

Task<protocol::Account> Accounts::register_guest(const Actor& actor,
                                                 const protocol::Register& request) {
  if (actor.player.registered) throw Refusal(ErrorCode::bad_request, {"error.already_registered"});
  store::PlayerRecord account = with_name(actor.player, request.name);
  account.password_hash = co_await passwords_.hash_new(actor, request.password);
  // So that closing the site later shuts out nobody who had an account.
  if (services_.site.access != protocol::Access::members)
    account.privileges.membership = store::Membership::member;
  const auto registration = co_await table_.create(account);
  if (!registration.succeeded) throw name_taken();
  co_await passwords_.trust(actor, account.id);
  for (Session* session : online_.sessions_of(account.id)) {
    store::Privileges privileges = session->privileges();
    privileges.membership = account.privileges.membership;
    session->set_privileges(std::move(privileges));
  }
  show_new_name(actor, account);
  for (const auto& guest : registration.renamed_guests) show_new_name(actor, guest);
  co_return {player_view(account)};
}

Task<protocol::Account> Accounts::sign_in(const Actor& actor, const protocol::SignIn& request) {
  const auto account = co_await passwords_.authenticate(actor, request.name, request.password);
  if (account.is_banned) throw banned();
  const std::string token = random_token();
  const bool was_added =
      co_await table_.add_token(account, hash_token(token), to_ms(services_.wall()));
  if (!was_added) throw wrong_password();
  co_return {player_view(account), token};
}

Task<protocol::Ok> Accounts::sign_out(const Actor& actor, const protocol::SignOut& /*request*/) {
  const std::string revoked = token_hash_of(actor);
  co_await table_.revoke_token(revoked);
  dismiss_sessions(actor,
                   [revoked](const Session& session) { return session.token_hash() == revoked; });
  co_return {};
}

Task<protocol::Ok> Accounts::change_password(const Actor& actor,
                                             const protocol::ChangePassword& request) {
  const auto account = co_await authenticate_self(actor, request.password);
  const std::string hash = co_await passwords_.hash_new(actor, request.new_password);
  const std::string kept = token_hash_of(actor);
  co_await table_.change_password(account.id, hash, kept);
  dismiss_sessions(actor, [kept](const Session& session) { return session.token_hash() != kept; });
  co_return {};
}

Task<protocol::Ok> Accounts::delete_account(const Actor& actor,
                                            const protocol::DeleteAccount& request) {
  const auto account = co_await authenticate_self(actor, request.password);
  const auto find_admins = [](store::Sql& sql) {
    return AccountTable::staff_from(sql, store::Role::admin);
  };
  const std::vector<std::string> admins = co_await services_.store.database.read(find_admins);
  if (admins == std::vector{account.id})
    throw Refusal(ErrorCode::bad_request, {"error.last_admin"});
  co_await table_.close(account.id);
  dismiss_sessions(actor, [](const Session& /*session*/) { return true; });
  rooms_.forget_chat_of(account.id);
  departures_.see_to_them();
  co_return {};
}

Task<store::PlayerRecord> Accounts::authenticate_self(const Actor& actor,
                                                      const std::string& password) {
  if (!actor.player.registered)
    throw Refusal(ErrorCode::account_required, {"error.guest_has_no_password"});
  auto account = co_await passwords_.authenticate(actor, actor.player.name, password);
  // The name of one that has just been closed may now find another.
  if (account.id != actor.player.id) throw wrong_password();
  co_return account;
}

/// In the player's connections and unfinished games. Finished ones keep the name they were played
/// under.
void Accounts::show_new_name(const Actor& actor, const store::PlayerRecord& renamed) {
  after_reply(actor, [this, player = player_view(renamed)] {
    for (Session* session : online_.sessions_of(player.id)) session->set_player(player);
    detach(rooms_.submit_to_games_of(player.id, command::Rename{to_stored(player)}));
  });
}

void Accounts::dismiss_sessions(const Actor& actor,
                                std::function<bool(const Session&)> is_revoked) {
  after_reply(actor, [this, id = actor.player.id, is_revoked = std::move(is_revoked)] {
    for (Session* session : online_.sessions_of(id)) {
      if (is_revoked(*session)) session->dismiss();
    }
  });
}

}  // namespace taflhall::server
