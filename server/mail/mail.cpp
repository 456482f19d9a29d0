#include "server/mail/mail.hpp"

#include "server/accounts/players.hpp"
#include "server/http/responses.hpp"
#include "server/mail/courier.hpp"
#include "server/mail/outbox.hpp"
#include "server/mail/smtp.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

namespace {

Refusal bad_link() { return {ErrorCode::bad_link, {"error.bad_link"}}; }

protocol::Email email_view(const std::optional<mail::Addressee>& found) {
  if (!found) return {std::nullopt, false};
  return {found->address, found->is_confirmed};
}

/// Giving the same address again keeps it, and asks for another link if it is unconfirmed.
protocol::Email give_address(store::Sql& sql, const std::string& player, const std::string& address,
                             std::string_view secret, Time now) {
  auto to = mail::find_addressee(sql, player);
  if (!to || mail::in_lower_case(to->address) != mail::in_lower_case(address)) {
    mail::replace_address(sql, player, address);
    to = mail::find_addressee(sql, player);
  }
  const std::string mailbox =
      derived_id(secret, mail::kind::confirm, mail::likely_mailbox(address));
  if (to && !to->is_confirmed &&
      mail::spend_stored(sql, mailbox, Mail::confirmations_by_mailbox, now))
    mail::queue_link(sql, *to, mail::kind::confirm);
  return email_view(to);
}

}  // namespace

Mail::Mail(Services& services, http::Routes& routes, const OnlinePlayers& online,
           Accounts& accounts, Notices& notices)
    : services_(services), online_(online), accounts_(accounts) {
  services.operations.add(this, &Mail::get_email);
  services.operations.add(this, &Mail::set_email);
  services.operations.add(this, &Mail::confirm_email);
  services.operations.add(this, &Mail::forgot_password);
  services.operations.add(this, &Mail::reset_password);
  routes.post("/unsubscribe", std::bind_front(&Mail::unsubscribe, this), http::Needs::nothing);
  services.store.players.on_close.listen(mail::erase_address);
  notices.on_storing.listen(mail::queue_notice);
  if (services.settings.smtp_url.empty()) return;
  smtp_ = std::make_unique<mail::Smtp>(services.settings, services.post);
  courier_ =
      std::make_unique<mail::Courier>(services, std::bind_front(&mail::Smtp::send, smtp_.get()));
}

Mail::~Mail() = default;

Task<protocol::Email> Mail::get_email(const Actor& actor, const protocol::GetEmail& /*request*/) {
  return database_.read([player = actor.player.id](store::Sql& sql) {
    return email_view(mail::find_addressee(sql, player));
  });
}

Task<protocol::Email> Mail::set_email(const Actor& actor, const protocol::SetEmail& request) {
  const std::string address = request.address ? recipient(*request.address) : "";
  const auto account = co_await accounts_.authenticate_self(actor, request.password);
  if (account.is_banned) throw banned();
  if (!address.empty()) {
    players_confirmations_.spend(account.id);
    addresses_confirmations_.spend(actor.address);
    all_confirmations_.spend("");
  }
  const auto change = [account, address, secret = database_.secret(),
                       now = services_.wall()](store::Sql& sql) -> std::optional<protocol::Email> {
    const auto current = store::Players::select(sql, account.id);
    if (!current || current->password_hash != account.password_hash) return std::nullopt;
    if (!address.empty()) return give_address(sql, account.id, address, secret, now);
    mail::erase_address(sql, account.id);
    return email_view(std::nullopt);
  };
  const auto email = co_await database_.write(change);
  if (!email) throw wrong_password();
  if (courier_) courier_->hurry();
  co_return *email;
}

/// The link stays good, so that following it twice is no error.
Task<protocol::Ok> Mail::confirm_email(const Actor& /*actor*/,
                                       const protocol::ConfirmEmail& request) {
  const auto follow = [link = request.token, now = services_.wall()](store::Sql& sql) {
    return mail::follow_link(sql, mail::kind::confirm, link, now);
  };
  const auto expected = co_await database_.read(follow);  // a wrong one takes no turn at writing
  if (!expected) throw bad_link();
  const auto confirm = [follow](store::Sql& sql) {
    const auto owner = follow(sql);
    if (owner) mail::mark_confirmed(sql, owner->player.id);
    return owner.has_value();
  };
  const bool was_confirmed = co_await database_.write(confirm);
  if (!was_confirmed) throw bad_link();
  co_return {};
}

/// It answers before it looks, and writes to the disk whatever it finds, so that neither this reply
/// nor the next is slower for an address that is known.
Task<protocol::Ok> Mail::forgot_password(const Actor& actor,
                                         const protocol::ForgotPassword& request) {
  const std::string address = recipient(request.address);
  resets_.spend(actor.address);
  after_reply(actor, [this, address] {
    detach(queue_resets(address));
    detach(database_.probe());
  });
  co_return {};
}

Task<> Mail::queue_resets(std::string address) {
  const auto queue = [address, secret = database_.secret(),
                      now = services_.wall()](store::Sql& sql) {
    for (const std::string& player : mail::owners_of(sql, address, max_accounts_a_reset)) {
      const auto to = mail::find_addressee(sql, player);
      const std::string key = derived_id(secret, mail::kind::reset, player);
      if (to && !to->player.is_banned && mail::spend_stored(sql, key, resets_by_account, now))
        mail::queue_link(sql, *to, mail::kind::reset);
    }
  };
  co_await database_.write(queue);
}

Task<protocol::Account> Mail::reset_password(const Actor& actor,
                                             const protocol::ResetPassword& request) {
  const auto follow = [link = request.token, now = services_.wall()](store::Sql& sql) {
    return mail::follow_link(sql, mail::kind::reset, link, now);
  };
  const auto expected = co_await database_.read(follow);
  if (!expected) throw bad_link();
  const std::string hash = co_await accounts_.passwords().hash_new(actor, request.password);
  // Before the reset, after which any wait could see this connection dismissed without its reply.
  const std::string& id = expected->player.id;
  co_await accounts_.passwords().trust(actor, id);

  const std::string token = random_token();
  // A link is good only under the password's old hash, so this uses it up.
  const auto reset = [follow, hash, token, now = services_.wall()](store::Sql& sql) {
    const auto owner = follow(sql);
    if (!owner) return false;
    AccountTable::reset_password(sql, owner->player.id, hash);
    sql.perform("INSERT INTO tokens (hash, player, created_ms) VALUES (?1, ?2, ?3)",
                {hash_token(token), owner->player.id, to_ms(now)});
    return true;
  };
  const bool was_reset = co_await database_.write(reset);
  if (!was_reset) throw bad_link();
  after_reply(actor, [this, id] {
    for (Session* session : online_.sessions_of(id)) session->dismiss();
  });
  co_return {player_view(expected->player), token};
}

Task<net::HttpResponse> Mail::unsubscribe(const http::Request& request) {
  const auto find = [token = request.query.find("token").value_or(""), secret = database_.secret()](
                        store::Sql& sql) { return mail::find_subscriber(sql, secret, token); };
  const auto subscriber = co_await database_.read(find);
  if (!subscriber) throw bad_link();
  const auto stop = [player = subscriber->player.id](store::Sql& sql) {
    if (mail::find_addressee(sql, player)) Notices::stop_mail(sql, player);
  };
  co_await database_.write(stop);
  co_return http::text_response(200, words::english({"http.unsubscribed"}));
}

std::string Mail::recipient(std::string_view typed) const {
  if (services_.settings.smtp_url.empty())
    throw Refusal(ErrorCode::bad_request, {"error.mail_is_off"});
  auto address = mail::parse_address(typed);
  // A domain with no dot would be one of the mail server's own machines.
  if (!address || address->find('.', address->find('@')) == std::string::npos)
    throw Refusal(ErrorCode::bad_request, {"error.not_an_email_address"});
  return std::move(*address);
}

}  // namespace taflhall::server
