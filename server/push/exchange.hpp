#pragma once

#include "http_client/fetch.hpp"
#include "protocol/messages.hpp"
#include "server/push/origins.hpp"
#include "server/push/queue.hpp"
#include "server/push/vapid.hpp"

/// RFC 8030: what is asked of a push service, and what its answer means.
namespace taflhall::server::push {

/// `secret` hides the game in the topic, which the service can read: a private game's id is its
/// key.
Message message_for(const protocol::Notice& notice, std::string_view player,
                    std::string_view secret);

http_client::Request request_for(const Claim& claim, const Destination& destination, Vapid& vapid,
                                 Time now);

Verdict verdict_on(const http_client::Outcome& outcome, int tries);

}  // namespace taflhall::server::push
