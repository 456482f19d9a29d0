#pragma once

#include "server/accounts/accounts.hpp"
#include "server/http/routes.hpp"
#include "server/notices/notices.hpp"

namespace taflhall::server {

namespace mail {
class Courier;
class Smtp;
}  // namespace mail

/// An account's e-mail address, and what the links that are mailed to it do.
class Mail {
 public:
  static constexpr Rate confirmations_by_player{5, std::chrono::hours(1)};
  static constexpr Rate confirmations_by_address{30, std::chrono::minutes(10)};
  static constexpr Rate confirmations_by_node{300, std::chrono::seconds(20)};
  static constexpr Rate resets_by_address{20, std::chrono::minutes(5)};
  // These two refuse in silence, since a refusal would tell of other people's requests.
  static constexpr Rate confirmations_by_mailbox{3, std::chrono::hours(8)};
  /// A link lasts as long as the next takes to earn, so a stranger cannot leave the owner with
  /// none.
  static constexpr Rate resets_by_account{3, std::chrono::hours(1)};
  /// Of those that share an address, how many are sent a link.
  static constexpr std::int64_t max_accounts_a_reset = 5;

  Mail(Services& services, http::Routes& routes, const OnlinePlayers& online, Accounts& accounts,
       Notices& notices);
  ~Mail();

  Task<protocol::Email> get_email(const Actor& actor, const protocol::GetEmail& request);
  Task<protocol::Email> set_email(const Actor& actor, const protocol::SetEmail& request);
  Task<protocol::Ok> confirm_email(const Actor& actor, const protocol::ConfirmEmail& request);
  Task<protocol::Ok> forgot_password(const Actor& actor, const protocol::ForgotPassword& request);
  Task<protocol::Account> reset_password(const Actor& actor,
                                         const protocol::ResetPassword& request);

 private:
  Task<net::HttpResponse> unsubscribe(const http::Request& request);
  Task<> queue_resets(std::string address);
  /// Throws a Refusal if it is no address, or mail is off.
  [[nodiscard]] std::string recipient(std::string_view typed) const;

  Services& services_;
  store::Database& database_{services_.store.database};
  const OnlinePlayers& online_;
  Accounts& accounts_;
  Quota players_confirmations_{services_, confirmations_by_player, {"error.too_many_mails"}};
  Quota addresses_confirmations_{services_, confirmations_by_address, {"error.too_many_mails"}};
  Quota all_confirmations_{services_, confirmations_by_node, {"error.too_many_mails"}};
  Quota resets_{services_, resets_by_address, {"error.too_many_mails"}};
  // These two if mail is on.
  std::unique_ptr<mail::Smtp> smtp_;
  std::unique_ptr<mail::Courier> courier_;
};

}  // namespace taflhall::server
