#pragma once

#include "clients/cli/play/game_commands.hpp"

/// The two commands that are about moves: making one, and listing them.
namespace taflhall::cli {

Outcome make_move(Seat& seat, const Order& order);
Outcome list_moves(Seat& seat, const Order& order);

inline constexpr std::string_view busy_message = "Your last move has not reached the server yet.";

}  // namespace taflhall::cli
