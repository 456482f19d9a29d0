#include "server/accounts/passwords.hpp"

#include "server/secrets/secrets.hpp"
#include "server/sessions/session.hpp"
#include "text/characters.hpp"

namespace taflhall::server {

namespace {

Refusal too_busy_to_hash() { return {ErrorCode::unavailable, {"error.busy_with_passwords"}}; }

bool has_fit_length(const std::string& password) {
  if (password.size() > Passwords::max_bytes) return false;
  const std::size_t length = text::count_characters(password);
  return length >= Passwords::min_characters && length <= Passwords::max_characters;
}

}  // namespace

Refusal wrong_password() { return {ErrorCode::bad_credentials, {"error.wrong_password"}}; }

Task<std::string> Passwords::hash_new(const Actor& actor, const std::string& password) {
  if (!has_fit_length(password))
    throw Refusal(ErrorCode::bad_request,
                  {"error.password_length", {{"least", min_characters}, {"most", max_characters}}});
  hashes_.spend(actor.address);
  const auto work = [password] { return hash_password(password).value(); };
  auto hash = co_await thread_.run(work).or_none();
  if (!hash) throw too_busy_to_hash();
  co_return std::move(*hash);
}

Task<store::PlayerRecord> Passwords::authenticate(const Actor& actor, const std::string& name,
                                                  const std::string& password) {
  hashes_.spend(actor.address);
  auto account = co_await services_.store.players.find_account(name);
  // Accounts' names are public, so refusing an unknown one quickly gives nothing away.
  if (!account || password.size() > max_bytes) throw wrong_password();
  co_await spend_try(actor, account->id);
  const auto work = [password, hash = account->password_hash] {
    return is_password(password, hash);
  };
  const auto matches = co_await thread_.run(work).or_none();
  if (!matches) throw too_busy_to_hash();
  if (!*matches) throw wrong_password();
  co_await trust(actor, account->id);
  co_return std::move(*account);
}

Task<> Passwords::trust(const Actor& actor, const std::string& account) {
  // If this fails, the address only stays a stranger's.
  [[maybe_unused]] const auto added = co_await attempt(known_.add(account, actor.address));
}

Task<> Passwords::spend_try(const Actor& actor, const std::string& account) {
  if (actor.player.id == account && actor.session) {
    owners_tries_.spend(actor.session->token_hash());
    co_return;
  }
  const bool is_known = co_await known_.contains(account, actor.address);
  (is_known ? owners_tries_ : strangers_tries_).spend(account + ' ' + actor.address);
  if (!is_known) all_strangers_tries_.spend(account);
}

}  // namespace taflhall::server
