#pragma once

#include "server/hall/room_state.hpp"
#include "server/store/game_log.hpp"

namespace taflhall::hall {

/// Shared with the store's thread, which adds the entry for the ratings that it settles. It is
/// not to be touched until the append has answered.
using PendingEntries = std::shared_ptr<std::vector<LogEntry>>;

/// The entries, with all that must change in the same transaction: the game's listing, its
/// deadline and its players' ratings.
store::GameLog::Append plan_append(const RoomState& state, const PendingEntries& entries);

/// For entries that `decide` gave for this very state, which cannot fail.
void apply_decided(RoomState& state, const std::vector<LogEntry>& entries);

/// Games in the same pool suit the same seek.
std::string pool_of(std::string_view variant, const std::optional<protocol::TimeControl>& clock,
                    bool is_rated);

}  // namespace taflhall::hall
