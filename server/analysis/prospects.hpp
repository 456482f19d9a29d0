#pragma once

#include "protocol/messages.hpp"

namespace taflhall::server {

/// More than any piece has, and few enough to try on the network thread.
inline constexpr std::size_t max_previewed_moves = 128;

/// What each move of the request would do. Throws a Refusal.
protocol::Prospects prospects_of(const protocol::Preview& request);

}  // namespace taflhall::server
