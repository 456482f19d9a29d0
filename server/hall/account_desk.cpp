#include "server/hall/account_desk.hpp"

#include <fmt/format.h>

#include "server/hall/replies.hpp"
#include "server/hall/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::hall {
namespace {

protocol::Error wrong_password() {
  return {ErrorCode::bad_credentials, "That name and password do not match."};
}

template <class Then>
auto when_hashed(const Call& call, Then then) {
  return [call, then = std::move(then)](const auto& answer) {
    answer ? then(*answer)
           : call.refuse(ErrorCode::unavailable,
                         "The server is busy with passwords. Try again in a moment.");
  };
}

}  // namespace

void AccountDesk::handle(const Call& call, const protocol::Register& request) {
  if (call.session->player()->registered)
    return call.refuse(ErrorCode::bad_request, "You have an account already.");
  const auto name = text::clean_name(request.name);
  if (!name) return call.refuse(ErrorCode::bad_request, name.error());
  hash_new(call, request.password, [this, call, name = *name](const std::string& hash) {
    const store::PlayerRecord account{.id = call.session->player()->id,
                                      .name = name,
                                      .name_key = text::name_key(name),
                                      .password_hash = hash,
                                      .is_bot = call.session->player()->bot.has_value()};
    services_.store.accounts.create(
        account, when_stored(call, [this, call, account](const auto& registration) {
          if (!registration.succeeded) return call.reply(name_taken());
          call.reply(protocol::Account{player_view(account)});
          door_.spread_name(player_view(account));
          for (const auto& guest : registration.renamed_guests)
            door_.spread_name(player_view(guest));
        }));
  });
}

void AccountDesk::handle(const Call& call, const protocol::SignIn& request) {
  authenticate(call, request.name, request.password,
               [this, call](const store::PlayerRecord& account) {
                 if (account.is_banned) return call.reply(banned());
                 const std::string token = random_token();
                 services_.store.accounts.add_token(
                     account, hash_token(token), to_ms(services_.now()),
                     when_stored(call, [call, account, token](bool added) {
                       added ? call.reply(protocol::Account{player_view(account), token})
                             : call.reply(wrong_password());
                     }));
               });
}

void AccountDesk::handle(const Call& call, const protocol::SignOut& /*request*/) {
  services_.store.accounts.revoke_token(
      call.session->token_hash(), when_stored(call, [this, call] {
        call.reply(protocol::Ok{});
        for (Session* session : roster_.sessions_of(call.session->player()->id)) {
          if (session->token_hash() == call.session->token_hash()) session->dismiss();
        }
      }));
}

void AccountDesk::handle(const Call& call, const protocol::ChangePassword& request) {
  authenticate_self(
      call, request.password,
      [this, call, password = request.new_password](const store::PlayerRecord& account) {
        hash_new(call, password, [this, call, id = account.id](const std::string& hash) {
          services_.store.accounts.change_password(
              id, hash, call.session->token_hash(), when_stored(call, [this, call, id] {
                call.reply(protocol::Ok{});
                for (Session* session : roster_.sessions_of(id)) {
                  if (session->token_hash() != call.session->token_hash()) session->dismiss();
                }
              }));
        });
      });
}

void AccountDesk::handle(const Call& call, const protocol::DeleteAccount& request) {
  authenticate_self(call, request.password, [this, call](const store::PlayerRecord& account) {
    services_.store.accounts.close(account.id, when_stored(call, [this, call, id = account.id] {
                                     call.reply(protocol::Ok{});
                                     for (Session* session : roster_.sessions_of(id))
                                       session->dismiss();
                                     rooms_.forget_chat_of(id);
                                     door_.submit_to_own_games(id, command::Resign{id});
                                   }));
  });
}

bool AccountDesk::may_hash(const Call& call) {
  if (!services_.settings.has_quotas || hashes_.spend(call.session->address(), services_.now()))
    return true;
  call.refuse(ErrorCode::rate_limited, "Too many passwords from your address. Wait a minute.");
  return false;
}

void AccountDesk::hash_new(const Call& call, const std::string& password,
                           const std::function<void(const std::string&)>& then) {
  if (password.size() < min_password_bytes || password.size() > max_password_bytes) {
    return call.refuse(ErrorCode::bad_request,
                       fmt::format("A password needs at least {} characters, and at most {} bytes.",
                                   min_password_bytes, max_password_bytes));
  }
  if (may_hash(call)) hasher_.hash(password, when_hashed(call, then));
}

void AccountDesk::authenticate(const Call& call, const std::string& name,
                               const std::string& password, const WithAccount& then) {
  if (!may_hash(call)) return;
  // Accounts' names are public, so refusing an unknown one quickly gives nothing away.
  services_.store.players.find(
      "", text::name_key(name), when_stored(call, [this, call, password, then](const auto& found) {
        if (!found || password.size() > max_password_bytes) return call.reply(wrong_password());
        if (services_.settings.has_quotas && !tries_.spend(found->id, services_.now())) {
          return call.refuse(ErrorCode::rate_limited,
                             "Too many tries at this account's password. Wait a minute.");
        }
        hasher_.verify(password, found->password_hash,
                       when_hashed(call, [call, then, account = *found](bool matches) {
                         matches ? then(account) : call.reply(wrong_password());
                       }));
      }));
}

void AccountDesk::authenticate_self(const Call& call, const std::string& password,
                                    const WithAccount& then) {
  const protocol::Player& player = *call.session->player();
  if (!player.registered)
    return call.refuse(ErrorCode::account_required, "A guest has no password.");
  authenticate(call, player.name, password, then);
}

}  // namespace taflhall::hall
