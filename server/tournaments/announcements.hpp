#pragma once

#include "server/notices/draft.hpp"
#include "server/tournament_log/change.hpp"

namespace taflhall::server::tournament {

/// The notices that a change brings. Those about its games come from the feed, as any game's do.
std::vector<NoticeDraft> announcements_of(const Change& change);

}  // namespace taflhall::server::tournament
