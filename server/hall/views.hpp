#pragma once

#include "protocol/messages.hpp"
#include "server/hall/room_state.hpp"

/// How a game that exists is shown to clients.
namespace taflhall::hall {

/// A field that is true or absent.
inline std::optional<bool> flag(bool is_set) { return is_set ? std::optional(true) : std::nullopt; }

/// What everyone may see.
protocol::State state_view(const RoomState& room, PlayTime now);

/// Adds what a client needs to draw the earlier positions.
void add_history(protocol::State& view, const RoomState& room);

/// Adds what only the player to move gets.
void add_legal_moves(protocol::State& view, const RoomState& room);
/// The same for a state that is JSON already. It is most of each frame, so it is written in place.
std::string with_legal_moves(std::string_view frame, const RoomState& room);

protocol::Joined joined_view(const RoomState& room, std::string_view player_id);
protocol::GameCard card_view(const RoomState& room);
protocol::Glimpse glimpse_view(const RoomState& room);
protocol::PlayedMove move_view(const core::Ply& ply, const core::Profile& profile);

}  // namespace taflhall::hall
