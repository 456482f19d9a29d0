#pragma once

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// What is asked of a game: an evaluation, a review or a hint.
enum class Help { last_position, every_position, next_move };

/// Throws a Refusal if that would help the actor in a game that they are playing. Against the
/// computer they may have a hint.
Task<> refuse_if_playing(Services& services, Rooms& rooms, const Actor& actor,
                         const core::Game& game, Help help);

}  // namespace taflhall::server
