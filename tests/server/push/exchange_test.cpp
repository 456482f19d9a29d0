#include "server/push/exchange.hpp"

#include <doctest/doctest.h>

#include "server/push/encryption.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server::push {
namespace {

using namespace std::chrono_literals;

// RFC 8291, section 5.
constexpr const char* example_p256dh =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
constexpr const char* example_auth = "BTBZMqHH6r4Tts7J_aSIgg";

TEST_CASE("RFC 8291's worked example matches") {
  const auto bytes = [](const char* text) { return from_base64url(text).value_or(""); };
  const auto sender = Key::from_scalar(bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
  const auto recipient = Recipient::read(example_p256dh, example_auth);
  if (!sender || !recipient) throw std::runtime_error("a key was refused");
  CHECK(to_base64url(encrypt("When I grow up, I want to be a watermelon", *recipient, *sender,
                             bytes("DGv6ra1nlYgDCS1FRnbzlw"))) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
        "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
        "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");

  CHECK(encrypt("same", *recipient) != encrypt("same", *recipient));
  CHECK(encrypt(std::string(max_plaintext_bytes, 'x'), *recipient).size() == 4096);
  CHECK_THROWS(encrypt(std::string(max_plaintext_bytes + 1, 'x'), *recipient));
}

TEST_CASE("a subscription's keys are a point on the curve and 16 bytes") {
  CHECK(Recipient::read(std::string(example_p256dh) + "=", std::string(example_auth) + "=="));
  std::string off_curve = example_p256dh;
  off_curve[10] = 'x';
  for (const std::string& key : {off_curve, std::string(), std::string("AA"), std::string("é")})
    CHECK_FALSE(Recipient::read(key, example_auth));
  CHECK_FALSE(Recipient::read(example_p256dh, "BTBZMqHH"));
  CHECK_FALSE(Key::from_scalar(std::string(32, '\0')));
  CHECK_FALSE(Key::from_scalar(std::string(32, '\xff')));
}

TEST_CASE("a store's key never changes, and its authorization is renewed before it expires") {
  Vapid vapid("a store's secret", "https://club.example");
  CHECK(vapid.public_key() ==
        "BJcpAq-ZrAuGhgLSCd0u9srftfS139Enao9lEg7fCDiV9dUk96U83CjfPc4xkbvaWefbSXrNw1z1tQA0igFF7DE");
  CHECK(Vapid("another's", "").public_key() != vapid.public_key());
  const Time now(std::chrono::days(20'000));
  const std::string first = vapid.authorization("https://push.example", now);
  CHECK(vapid.authorization("https://push.example", now + 5h) == first);
  CHECK(vapid.authorization("https://other.example", now) != first);
  CHECK(vapid.authorization("https://push.example", now + 6h) != first);
}

TEST_CASE("the contact is the public address, unless Apple would refuse that") {
  CHECK(contact_for("https://club.example/tafl") == "https://club.example/tafl");
  for (const char* url : {"", "http://club.example", "https://localhost:8443", "https://10.0.0.2",
                          "https://pi.local", "https://[::1]"})
    CHECK(contact_for(url) == "mailto:taflhall@example.com");
}

TEST_CASE("the usual origins are the browser makers' services, and nothing that looks like them") {
  const auto origins = parse_origins(usual_origins).value_or(std::vector<std::string>());
  for (const char* endpoint :
       {"https://fcm.googleapis.com/fcm/send/a:b", "https://web.push.apple.com/Q",
        "https://updates.push.services.mozilla.com/wpush/v2/g",
        "https://wns2-by3p.notify.windows.com/w/?token=a%2b"})
    CHECK(find_destination(endpoint, origins).value_or(Destination()).url == endpoint);
  CHECK(find_destination("HTTPS://FCM.googleapis.com:443/A", origins).value_or(Destination()).url ==
        "https://fcm.googleapis.com/A");

  for (const char* endpoint :
       {"", "fcm.googleapis.com/a", "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a", "https://other.example/.push.apple.com",
        "https://other.example?.push.apple.com", "https://other.example#.push.apple.com",
        "https://other.example\\.push.apple.com", "https://other.example%2f.push.apple.com",
        "https://push.apple.com/a", "https://.push.apple.com/a", "https://xpush.apple.com/a",
        "https://*.push.apple.com/a", "https://fcm.googleapis.com/a\r\nb", "https://",
        "http://127.0.0.1/a"}) {
    CAPTURE(endpoint);
    CHECK_FALSE(find_destination(endpoint, origins));
  }
  CHECK_FALSE(find_destination("https://fcm.googleapis.com/" + std::string(2048, 'a'), origins));
}

TEST_CASE("a list of push origins is https, or http on loopback, or off") {
  using List = std::vector<std::string>;
  CHECK(parse_origins("off") == List{});
  CHECK(parse_origins("https://*.Push.example/, http://127.0.0.1:81,http://[::1]:82") ==
        List{"https://*.push.example", "http://127.0.0.1:81", "http://[::1]:82"});
  for (const char* list :
       {"", "*", "https://*", "https://a*.example", "https://*.0.0.1", "http://push.example",
        "http://127.example", "https://a.example/path", "off,https://a.example"}) {
    CAPTURE(list);
    CHECK_FALSE(parse_origins(list));
  }
}

TEST_CASE("a push lasts and hurries as its notice needs, and its topic hides the game") {
  protocol::Notice notice{.kind = "your_move", .game = "k3v9x2m7q4ab"};
  const Message move = message_for(notice, "astrid", "secret");
  CHECK(move.urgency == "normal");
  CHECK(move.expires - move.made == std::chrono::days(7));
  CHECK(move.topic.size() == 32);
  CHECK(move.topic != message_for(notice, "bran", "secret").topic);

  notice.kind = "game_started";
  notice.live = true;
  const Message start = message_for(notice, "astrid", "secret");
  CHECK(start.urgency == "high");
  CHECK(start.expires - start.made == 5min);
  CHECK(start.topic == move.topic);
  notice.game = "5w3vq1xk8m2a";
  CHECK(message_for(notice, "astrid", "secret").topic != move.topic);
}

TEST_CASE("a push service's answer says whether to go on, to wait or to stop") {
  const auto on = [](unsigned status, std::chrono::seconds retry_after = {}, int tries = 1) {
    return verdict_on(http_client::Answer{.status = status, .retry_after = retry_after}, tries);
  };
  for (const unsigned status : {201, 302, 400, 403, 413})
    CHECK(on(status).step == Verdict::Step::go_on);
  for (const unsigned status : {404, 410}) CHECK(on(status).step == Verdict::Step::unsubscribe);
  for (const unsigned status : {429, 500, 503}) CHECK(on(status).step == Verdict::Step::try_again);
  CHECK(on(429, 90s).pause == 90s);
  CHECK(on(429, std::chrono::seconds::max()).pause == 24h);
  CHECK(on(429, -5s).pause == 2s);
  CHECK(on(503, 0s, 3).pause == 32s);
  CHECK(verdict_on(tl::make_unexpected("it did not answer"), 2).pause == 8s);
}

}  // namespace
}  // namespace taflhall::server::push
