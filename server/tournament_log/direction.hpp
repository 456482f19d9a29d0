#pragma once

#include "server/tournament_log/change.hpp"

/// What the organiser does to the course of a tournament.
namespace taflhall::server::tournament {

/// Seeds the entrants by rating, and then by who entered first. `present` has them with their
/// names and ratings of today, and anyone whom it lacks stays as they entered.
Decided start(Change& change, std::span<const stored::Player> present);

Decided pause(Change& change, const protocol::PauseTournament& request);
Decided cancel(Change& change, const protocol::CancelTournament& request,
               logged::Cancellation by = logged::Cancellation::organiser);
Decided adjudicate(Change& change, const protocol::Adjudicate& request);

/// Records something that the organiser could repeat for ever, within the bound on the log.
Decided direct(Change& change, logged::Event event);

}  // namespace taflhall::server::tournament
