#pragma once

#include "clients/cli/term/text.hpp"
#include "protocol/messages.hpp"

/// Where a listed game stands, for one player.
namespace taflhall::cli {

bool is_challenge_to(const protocol::Player& me, const protocol::GameCard& card);
bool is_move_of(const protocol::Player& me, const protocol::GameCard& card);

/// "your move", "waiting for Bran" or the like.
Span progress_of(const protocol::GameCard& card, const protocol::Player& me);

}  // namespace taflhall::cli
