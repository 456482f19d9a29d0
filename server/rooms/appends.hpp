#pragma once

#include "server/rooms/news.hpp"
#include "server/rooms/room_signals.hpp"

namespace taflhall::server {

/// Shared with the store's thread, which adds the entries of any consequences. It is not to be
/// touched until the append has answered.
using PendingEntries = std::shared_ptr<std::vector<stored::LogEntry>>;

/// Likewise: where the store's thread leaves the reason why it refused an append.
using PendingObjection = std::shared_ptr<std::optional<Objection>>;

/// The entries, with all that must change in the same transaction: the game's listing, its
/// deadline, the feed and the consequences of its ending. If it has conditions, `objection` is set.
store::GameLog::Append plan_append(const GameState& state, const PendingEntries& entries,
                                   const RoomSignals& signals, PendingObjection& objection,
                                   const Witnesses& witnesses = {});

/// For entries that `decide` gave for this very state, which cannot fail.
void apply_decided(GameState& state, const std::vector<stored::LogEntry>& entries);

/// Games in the same pool suit the same seek. The name is stored.
std::string pool_of(std::string_view variant, const std::optional<stored::TimeControl>& clock,
                    bool is_rated);

}  // namespace taflhall::server
