#pragma once

#include "clients/cli/play/game_commands.hpp"

/// The commands that settle something between the players.
namespace taflhall::cli {

/// The order's word says what is offered: draw, takeback or rematch.
Outcome make_offer(Seat& seat, const Order& order);

/// The order's word is accept or decline.
Outcome answer_offer(Seat& seat, const Order& order);

Outcome withdraw_offer(Seat& seat, const Order& order);

Outcome claim_game(Seat& seat, const Order& order);

/// The opponent's standing offers that `order` could be an answer to.
std::vector<protocol::Proposal> offers_to_answer(const Game& game, const Order& order);

}  // namespace taflhall::cli
