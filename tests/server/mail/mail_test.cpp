#include "server/mail/courier.hpp"
#include "server/mail/smtp_url.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using server::mail::Delivery;
using server::mail::Letter;

/// Astrid has an account, on a server whose letters come here instead of to SMTP.
struct PostOffice {
  static constexpr const char* password = "long enough";
  static constexpr const char* address = "astrid@club.example";

  PostOffice() {
    rig.services.settings.smtp_url = "smtp://localhost";
    rig.services.settings.public_url = "https://club.example/tafl";
    rig.pass(0s);  // the first poll
  }

  Task<Delivery> take(Letter letter) {
    letters.push_back(std::move(letter));
    co_return outcome;
  }

  /// The letters that are sent by then.
  std::vector<Letter> after(Duration duration) {
    rig.pass(0s);
    rig.pass(duration);
    rig.pass(0s);
    return std::exchange(letters, {});
  }

  /// Of the one letter that is on its way.
  std::string token() {
    const auto sent = after(2s);
    REQUIRE(sent.size() == 1);
    return sent[0].body.substr(sent[0].body.find('#') + 1, 64);
  }

  void confirm() {
    astrid.ask<Email>(SetEmail{password, address});
    astrid.ask<Ok>(ConfirmEmail{token()});
  }
  std::string reset_link() {
    stranger.ask<Ok>(ForgotPassword{address});
    return token();
  }
  void check_void(const std::string& link) {
    CHECK(stranger.ask<Error>(ResetPassword{link, "another one"}).code == ErrorCode::bad_link);
  }

  void want_challenges(std::vector<std::string> ways) {
    astrid.ask<NoticeWays>(ChooseWays{Ways{{"challenge", std::move(ways)}}});
  }
  std::string challenge(const std::string& by = "Bran") {
    Visitor rival(rig, by);
    std::string game = rival.ask<Joined>(Create{.variant = "tablut", .opponent = "Astrid"}).game;
    const auto is_told = [&] {
      const auto told = astrid.heard<Notice>();
      return !told.empty() && told.back().game == game;
    };
    for (int n = 0; n < 20 && !is_told(); ++n) rig.pass(500ms);
    REQUIRE(is_told());
    return game;
  }

  void ban() {
    rig.loop.await(rig.store.database.write(
        [&](store::Sql& sql) { server::AccountTable::set_banned(sql, astrid_id, true); }));
  }
  std::int64_t count(const char* statement) {
    return rig.loop.await(rig.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }

  ScratchStore scratch;
  Rig rig{scratch};
  std::vector<Letter> letters;
  Delivery outcome = Delivery::sent;
  server::mail::Courier courier{rig.services, std::bind_front(&PostOffice::take, this)};
  Visitor astrid{rig, "Astrid"};
  Visitor stranger{rig};
  std::string astrid_id = astrid.ask<Account>(Register{"Astrid", password}).player.id;
};

bool mentions(const Letter& letter, const std::string& text) {
  return letter.body.find(text) != std::string::npos;
}

TEST_CASE_FIXTURE(PostOffice, "a club's letters come in its name") {
  rig.services.site.name = "Uig Tafl Club";
  astrid.ask<Email>(SetEmail{password, address});
  CHECK(after(2s).at(0).subject == "Confirm your address for Uig Tafl Club");
}

TEST_CASE_FIXTURE(PostOffice, "a letter is in the language that its reader has when it is sent") {
  astrid.ask<Ok>(SetLanguage{"de"});
  astrid.ask<Email>(SetEmail{password, address});
  const Letter first = after(2s).at(0);
  CHECK(first.subject == "Bestätige deine Adresse für taflhall");
  astrid.ask<Ok>(ConfirmEmail{first.body.substr(first.body.find('#') + 1, 64)});

  want_challenges({"inbox", "mail"});
  challenge();
  astrid.ask<Ok>(SetLanguage{"ru", true});
  const Letter digest = after(6min).at(0);
  const words::Phrase notice{"notice.challenge", {{"name", "Bran"}, {"variant", "Tablut"}}};
  CHECK(mentions(digest, words::translated(notice, "ru").value()));
  CHECK(mentions(digest, words::translated({"letter.unsubscribe"}, "ru").value()));
  CHECK(astrid.heard<Notice>().back().message == words::english(notice));
}

TEST_CASE_FIXTURE(PostOffice, "a closed account's language is forgotten") {
  constexpr const char* speakers = "SELECT count(*) FROM players WHERE language <> ''";
  CHECK(astrid.ask<Error>(SetLanguage{"German"}).code == ErrorCode::bad_request);
  astrid.ask<Ok>(SetLanguage{"de"});
  CHECK(count(speakers) == 1);
  astrid.ask<Ok>(DeleteAccount{password});
  CHECK(count(speakers) == 0);
}

TEST_CASE_FIXTURE(PostOffice, "an unconfirmed address gets only its link, which lasts a day") {
  CHECK(astrid.ask<Error>(SetEmail{"not it at all", address}).code == ErrorCode::bad_credentials);
  CHECK(!astrid.ask<Email>(SetEmail{password, address}).confirmed);
  const std::string link = token();
  want_challenges({"inbox", "mail"});
  challenge();
  stranger.ask<Ok>(ForgotPassword{address});
  check_void(link);
  CHECK(after(24h).empty());
  CHECK(stranger.ask<Error>(ConfirmEmail{link}).code == ErrorCode::bad_link);

  astrid.ask<Email>(SetEmail{password, address});
  const std::string second = token();
  after(23h);
  stranger.ask<Ok>(ConfirmEmail{second});
  stranger.ask<Ok>(ConfirmEmail{second});
  CHECK(astrid.ask<Email>(GetEmail{}).confirmed);
  CHECK(astrid.ask<Email>(SetEmail{password, address}).confirmed);
  CHECK(after(2s).empty());
}

TEST_CASE_FIXTURE(PostOffice, "a link confirms no address but its own") {
  astrid.ask<Email>(SetEmail{password, address});
  const std::string link = token();
  astrid.ask<Email>(SetEmail{password, "other@club.example"});
  CHECK(stranger.ask<Error>(ConfirmEmail{link}).code == ErrorCode::bad_link);
}

TEST_CASE_FIXTURE(PostOffice, "one mailbox gets few confirmations, however it is spelled") {
  std::size_t sent = 0;
  for (const char* spelling :
       {"ab@x.example", "A.b@x.example", "ab+1@X.example", "ab+2@x.example", "ab+3@x.example"}) {
    astrid.ask<Email>(SetEmail{password, spelling});
    sent += after(2s).size();
  }
  CHECK(sent == 3);
  CHECK(astrid.ask<Error>(SetEmail{password, address}).code == ErrorCode::rate_limited);
  after(8h);
  astrid.ask<Email>(SetEmail{password, "ab@x.example"});
  CHECK(after(2s).size() == 1);
}

TEST_CASE_FIXTURE(PostOffice, "digests are an hour apart, and hold what is unread and wanted") {
  confirm();
  want_challenges({"inbox", "mail"});
  const std::string first = challenge();
  CHECK(after(4min).empty());
  const auto one = after(1min);
  REQUIRE(one.size() == 1);
  CHECK(mentions(one[0], "https://club.example/tafl/game/" + first));

  const std::string read = challenge();
  const std::string unread = challenge();
  astrid.ask<Ok>(ReadNotices{.game = read});
  CHECK(after(59min).empty());
  const auto two = after(1min);
  REQUIRE(two.size() == 1);
  CHECK(mentions(two[0], unread));
  CHECK(!mentions(two[0], read));
  CHECK(!mentions(two[0], first));

  challenge();
  want_challenges({"inbox"});
  challenge();
  CHECK(after(2h).empty());
  CHECK(count("SELECT count(*) FROM mail_outbox") == 0);
}

TEST_CASE_FIXTURE(PostOffice, "a challenger's name is no link in a digest") {
  confirm();
  challenge("https://odd.example");
  const auto sent = after(5min);
  REQUIRE(sent.size() == 1);
  CHECK(mentions(sent[0], "https:\u200B//odd.\u200Bexample has challenged you"));
}

TEST_CASE_FIXTURE(PostOffice, "a digest that may have gone counts as that hour's") {
  confirm();
  want_challenges({"inbox", "mail"});
  challenge();
  outcome = Delivery::unknown;
  CHECK(after(5min).size() == 1);
  challenge();
  CHECK(after(1h).empty());
  CHECK(after(3min).size() == 1);
}

TEST_CASE_FIXTURE(PostOffice, "a letter is tried again ever more slowly, but not for ever") {
  outcome = Delivery::deferred;
  astrid.ask<Email>(SetEmail{password, address});
  CHECK(after(2s).size() == 1);
  CHECK(after(58s).empty());
  CHECK(after(2s).size() == 1);
  CHECK(after(118s).empty());
  std::size_t attempts = 2;
  for (int hour = 0; hour < 30; ++hour) attempts += after(1h).size();
  CHECK(attempts == 30);
  CHECK(count("SELECT count(*) FROM mail_outbox") == 0);

  outcome = Delivery::refused;
  astrid.ask<Email>(SetEmail{password, address});
  CHECK(after(2s).size() == 1);
  CHECK(after(1h).empty());
}

TEST_CASE_FIXTURE(PostOffice, "another node leaves a claimed letter until the claim lapses") {
  const server::mail::Courier other(rig.services, std::bind_front(&PostOffice::take, this));
  outcome = Delivery::unknown;
  astrid.ask<Email>(SetEmail{password, address});
  CHECK(after(2s).size() == 1);
  outcome = Delivery::sent;
  CHECK(after(2min).empty());
  CHECK(after(1min).size() == 1);
  CHECK(after(1h).empty());
}

TEST_CASE_FIXTURE(PostOffice, "a reset works once, signs in, and signs everyone else out") {
  confirm();
  const std::string link = reset_link();
  CHECK(stranger.ask<Error>(ResetPassword{link, "short"}).code == ErrorCode::bad_request);
  const auto account = stranger.ask<Account>(ResetPassword{link, "a new password"});
  CHECK(astrid.is_dismissed);
  CHECK(Visitor(rig).ask<Error>(astrid.returning()).code == ErrorCode::bad_token);
  CHECK(Visitor(rig).ask<Welcome>(Hello{.token = account.token}).player.id == astrid_id);
  stranger.ask<Account>(SignIn{"Astrid", "a new password"});
  check_void(link);
}

TEST_CASE_FIXTURE(PostOffice, "a reset is answered on a connection that it signs out") {
  confirm();
  const std::string link = reset_link();
  CHECK(astrid.ask<Account>(ResetPassword{link, "a new password"}).token.has_value());
  after(0s);
  CHECK(astrid.is_dismissed);
}

TEST_CASE_FIXTURE(PostOffice, "a reset link is void after") {
  confirm();
  const std::string link = reset_link();
  SUBCASE("an hour") { after(1h); }
  SUBCASE("a newer one") { reset_link(); }
  SUBCASE("a new password") { astrid.ask<Ok>(ChangePassword{password, "a new password"}); }
  SUBCASE("a new address") { astrid.ask<Email>(SetEmail{password, "other@club.example"}); }
  SUBCASE("a ban, when none is sent either") {
    ban();
    stranger.ask<Ok>(ForgotPassword{address});
    CHECK(after(2s).empty());
  }
  check_void(link);
}

TEST_CASE_FIXTURE(PostOffice, "a new password voids a confirmation, sent or not") {
  outcome = Delivery::deferred;
  astrid.ask<Email>(SetEmail{password, address});
  const std::string link = token();
  astrid.ask<Ok>(ChangePassword{password, "a new password"});
  CHECK(stranger.ask<Error>(ConfirmEmail{link}).code == ErrorCode::bad_link);
  CHECK(after(1min).empty());
}

TEST_CASE_FIXTURE(PostOffice, "asking for a reset tells nothing of who has an account") {
  confirm();
  std::size_t sent = 0;
  for (const char* asked : {"ASTRID@club.example", "nobody@club.example"}) {
    const server::Actor actor{.address = asked};
    for (int n = 0; n <= server::Mail::resets_by_address.burst; ++n) {
      auto reply = rig.run(actor, ForgotPassword{asked});
      REQUIRE(reply.await_ready());  // before the store has been heard from
      CHECK(std::holds_alternative<Ok>(reply.await_resume()) ==
            (n < server::Mail::resets_by_address.burst));
      sent += after(2s).size();
    }
  }
  CHECK(sent == 3);
}

TEST_CASE_FIXTURE(PostOffice, "deleting the account erases its address and its queued mail") {
  constexpr const char* all_rows =
      "SELECT (SELECT count(*) FROM mail_addresses) + (SELECT count(*) FROM mail_links) + "
      "(SELECT count(*) FROM mail_outbox) + (SELECT count(*) FROM mail_notices)";
  confirm();
  want_challenges({"inbox", "mail"});
  challenge();
  CHECK(count(all_rows) == 4);
  astrid.ask<Ok>(DeleteAccount{password});
  CHECK(count(all_rows) == 0);
}

TEST_CASE_FIXTURE(PostOffice, "only a plain address is taken, and none while mail is off") {
  for (const char* bad : {"", "astrid", "root@localhost", "a@b.example\r\nBcc: c@d.example",
                          "a@b.example, c@d.example", "A <a@b.example>", "a%b@c.example",
                          "a@b@c.example", "a..b@c.example", "å@b.example", "@b.example"}) {
    INFO(bad);
    CHECK(astrid.ask<Error>(SetEmail{password, bad}).key == "error.not_an_email_address");
  }
  confirm();
  rig.services.settings.smtp_url.clear();
  CHECK(stranger.ask<Error>(ForgotPassword{address}).key == "error.mail_is_off");
  CHECK(!astrid.ask<Email>(SetEmail{password}).address);
}

TEST_CASE("TLS is needed beyond loopback, unless the operator says otherwise") {
  using server::mail::SmtpUrl;
  for (const char* url : {"smtp://u:p@mx.example:587", "smtp://127.0.0.1.example", "smtps://[::1]",
                          "smtp://localhost@mx.example", "smtp://localhost?tls=on"})
    CHECK_MESSAGE(SmtpUrl::parse(url).value().needs_tls, url);
  for (const char* url : {"smtp://localhost", "smtp://u:p@127.0.0.1:25", "smtp://[::1]",
                          "smtp://u:p@mx.example?tls=off"})
    CHECK_MESSAGE(!SmtpUrl::parse(url).value().needs_tls, url);
  for (const char* url : {"mx.example", "https://mx.example", "smtp://", "smtp://mx.example?tsl=on",
                          "smtps://mx.example?tls=off", "smtp://u:12/3@mx.example"})
    CHECK_MESSAGE(!SmtpUrl::parse(url), url);
}

}  // namespace
}  // namespace taflhall::testing
