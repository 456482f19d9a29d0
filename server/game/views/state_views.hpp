#pragma once

#include "server/game/game_state.hpp"
#include "server/game/views/values.hpp"

/// How a game that exists is shown to clients.
namespace taflhall::server {

/// What everyone may see.
protocol::State state_view(const GameState& state, PlayTime now, const Hold& hold = {});

/// Adds what a client needs to draw the earlier positions.
void add_history(protocol::State& view, const GameState& state);

/// Adds what only the player to move gets.
void add_legal_moves(protocol::State& view, const GameState& state);
/// The same for a state that is JSON already. It is most of each frame, so it is written in place.
/// The result takes over the memory of `spare`.
std::string with_legal_moves(std::string_view frame, const GameState& state,
                             std::string spare = {});

protocol::Joined joined_view(const GameState& state, std::string_view player_id);

protocol::Glimpse glimpse_view(const GameState& state);
protocol::PlayedMove move_view(const core::Ply& ply, const core::Profile& profile);

}  // namespace taflhall::server
