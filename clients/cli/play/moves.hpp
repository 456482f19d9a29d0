#pragma once

#include "clients/cli/play/game_commands.hpp"

/// The two commands that are about moves: making one, and listing them.
namespace taflhall::cli {

/// The move that is the whole of `order`, or what is wrong with it.
tl::expected<std::string, std::string> move_in(const Order& order);

/// The square after the word "moves", which may be none.
tl::expected<std::string, std::string> square_in(const Order& order);

Outcome make_move(Seat& seat, const Order& order);
Outcome list_moves(Seat& seat, const Order& order);

inline constexpr std::string_view busy_message = "Your last move has not reached the server yet.";

}  // namespace taflhall::cli
