#pragma once

#include "server/disk_format/log_entry.hpp"
#include "server/tournament_log/change.hpp"

namespace taflhall::server::tournament {

/// Checks a request, and gives the tournament's first event. `game` is one on the same terms, made
/// by the organiser, which has had the checks that any game has.
Refusable<logged::Created> check_terms(const protocol::CreateTournament& request,
                                       const stored::Created& game, Time now);

/// The most who may enter.
int capacity_of(const logged::Created& terms);

/// Text that someone typed, without the space around it. Empty is the same as none.
Refusable<std::optional<std::string>> clean_if_any(const std::optional<std::string>& text,
                                                   std::string_view kind, std::size_t max_length);

/// Refuses a number that is given and is out of range.
Decided check_range(std::string_view field, std::optional<int> value, int least, int most);

}  // namespace taflhall::server::tournament
