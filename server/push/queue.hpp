#pragma once

#include <functional>
#include <map>

#include "server/store/sql.hpp"
#include "server/time/time.hpp"

namespace taflhall::server::push {

struct Message {
  std::int64_t notice = 0;  // its number
  std::string body;
  std::string topic;
  std::string urgency;
  Time made;
  Time expires;
};

/// The right to send one message, which no other node has until `lapses`.
struct Claim {
  std::string subscription;
  std::string service;
  std::string endpoint;
  std::string p256dh;
  std::string auth;
  Time lapses;
  std::int64_t number = 0;
  int tries = 0;  // this one included
  Message message;
};

/// What follows from a try.
struct Verdict {
  enum class Step { go_on, try_again, unsubscribe };

  Step step = Step::go_on;
  Duration pause{};  // before anything more goes to that subscription
};

/// The pushes that have yet to be sent. Each subscription's go one at a time and in order, so an
/// older one never takes the place of a newer one with its topic.
namespace queue {

// Past either of these, the oldest goes.
inline constexpr std::int64_t max_by_subscription = 64;
inline constexpr std::int64_t max_in_all = 100'000;

inline constexpr int max_tries = 8;
inline constexpr int max_open_by_service = 32;  // on each node
inline constexpr std::chrono::seconds claim_lifetime{20};

/// How many of a node's claims are open, by service.
using Load = std::map<std::string, int>;

/// Queues it for each of the player's subscriptions. False if there is none, and then it is not
/// made.
bool add(store::Sql& sql, std::string_view player, const std::function<Message()>& make_message);

/// Whether `claim` has anything to do. With nothing queued, it is one lookup in an index.
bool has_due(store::Sql& sql, const Load& load, Time now);

/// Takes what is due, as far as each service has room. Drops what is no longer worth sending.
std::vector<Claim> claim(store::Sql& sql, const Load& load, Time now);

/// Does nothing if the claim has passed to another node, or the subscription has gone.
void settle(store::Sql& sql, const Claim& claim, Verdict verdict, Time now);

}  // namespace queue
}  // namespace taflhall::server::push
