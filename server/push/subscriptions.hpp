#pragma once

#include "server/store/sql.hpp"
#include "server/time/time.hpp"

namespace taflhall::server::push {

/// One browser's wish to be pushed to. The database deletes it with its token, and its queue with
/// it.
struct Subscription {
  std::string player;
  std::string token_hash;
  std::string endpoint;
  std::string p256dh;
  std::string auth;
  std::string service;
};

namespace subscriptions {

/// Past this, a player's oldest goes.
inline constexpr std::int64_t max_by_player = 10;

bool has(store::Sql& sql, const Subscription& subscription);

/// Takes the endpoint from whoever had it. False if the player has been signed out or banned.
bool add(store::Sql& sql, const Subscription& subscription, Time now);

void remove(store::Sql& sql, std::string_view player, std::string_view endpoint);

}  // namespace subscriptions
}  // namespace taflhall::server::push
