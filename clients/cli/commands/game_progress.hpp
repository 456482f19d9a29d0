#pragma once

#include "clients/cli/term/text.hpp"
#include "protocol/messages.hpp"

/// Where a listed game stands, for one player.
namespace taflhall::cli {

bool is_challenge_to(const protocol::Player& me, const protocol::GameCard& card);
bool is_move_of(const protocol::Player& me, const protocol::GameCard& card);

/// "your move", "waiting for Bran" or the like.
Span progress_of(const protocol::GameCard& card, const protocol::Player& me);

/// "2d 3h left" for whoever is to move, "on vacation", or nothing.
Span time_left_of(const protocol::GameCard& card, const protocol::Player& me);

/// "draw offered", "you ask for a takeback" or the like, or nothing.
Span offers_of(const protocol::GameCard& card, const protocol::Player& me);

/// The cells of one of the player's own games, the most needed first.
Line own_game_row(const protocol::GameCard& card, const protocol::Player& me);

/// Makes columns of only the first three cells, which each row must have. One game's offers then
/// do not push every other row past the window's edge.
Block loosely_tabulated(Block rows);

/// Challenges, then the player's moves, then offers to answer, then the rest: each by time left.
void sort_by_urgency(std::vector<protocol::GameCard>& cards, const protocol::Player& me);

}  // namespace taflhall::cli
