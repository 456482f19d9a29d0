#include "server/push/exchange.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "server/push/encryption.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server::push {
namespace {

using namespace std::chrono_literals;

/// How long the notice is worth bringing to a device that is switched off.
Duration lifetime_of(const protocol::Notice& notice) {
  if (notice.live.value_or(false)) return 5min;
  return notice.kind == "low_time" ? std::chrono::days(1) : std::chrono::days(7);
}

/// Only `high` wakes a phone that is saving its battery, and `low` waits for power or Wi-Fi.
const char* urgency_of(std::string_view kind) {
  if (kind == "game_started" || kind == "challenge" || kind == "low_time") return "high";
  return kind == "challenge_expired" ? "low" : "normal";
}

}  // namespace

Message message_for(const protocol::Notice& notice, std::string_view player,
                    std::string_view secret) {
  constexpr std::size_t topic_bytes = 24;  // 32 characters, the most that a topic may have
  const std::string subject =
      fmt::format("{} {}", player, notice.game.value_or(notice.tournament.value_or(notice.kind)));
  const Time made{Duration(notice.at_ms)};
  return {notice.number,
          protocol::to_json(protocol::Event(notice)),
          to_base64url(derive("push topic", secret, subject, topic_bytes)),
          urgency_of(notice.kind),
          made,
          made + lifetime_of(notice)};
}

http_client::Request request_for(const Claim& claim, const Destination& destination, Vapid& vapid,
                                 Time now) {
  const Message& message = claim.message;
  const auto recipient = Recipient::read(claim.p256dh, claim.auth);
  if (!recipient) throw std::runtime_error("the subscription's keys are damaged");
  const auto left = std::chrono::ceil<std::chrono::seconds>(message.expires - now);
  return {
      .url = destination.url,
      .body = encrypt(message.body, *recipient),
      .max_connect_time = 5s,
      .max_time = queue::claim_lifetime / 2,
      .max_answer_bytes = std::size_t{64} * 1024,
      .headers = {"Content-Encoding: aes128gcm", fmt::format("TTL: {}", std::max(left, 0s).count()),
                  "Urgency: " + message.urgency, "Topic: " + message.topic,
                  "Authorization: " + vapid.authorization(destination.origin, now)}};
}

Verdict verdict_on(const http_client::Outcome& outcome, int tries) {
  // 2 s, 8 s, 32 s and so on: about three hours in all.
  const Duration backoff = 2s * (1 << (2 * (std::clamp(tries, 1, queue::max_tries - 1) - 1)));
  if (!outcome) return {Verdict::Step::try_again, backoff};
  const unsigned status = outcome->status;
  if (status == 404 || status == 410) return {Verdict::Step::unsubscribe};
  // Microsoft's service says 406 for "too many".
  const bool may_pass = status == 406 || status == 408 || status == 429 || status >= 500;
  if (!may_pass) return {Verdict::Step::go_on};
  const std::chrono::seconds asked = std::min<std::chrono::seconds>(outcome->retry_after, 24h);
  return {Verdict::Step::try_again, asked > 0s ? Duration(asked) : backoff};
}

}  // namespace taflhall::server::push
