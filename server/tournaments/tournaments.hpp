#pragma once

#include "server/tournaments/director.hpp"
#include "server/tournaments/exports.hpp"
#include "server/tournaments/followers.hpp"
#include "server/tournaments/lists.hpp"
#include "server/tournaments/organising.hpp"
#include "server/tournaments/taking_part.hpp"

namespace taflhall::server {

/// Tournaments, from entries to the crosstable.
class Tournaments {
 public:
  Tournaments(Services& services, http::Routes& routes, Rooms& rooms, Ratings& ratings,
              const Notices& notices, Speech& speech)
      : logs_(services, notices.writer()),
        roster_(services, ratings),
        director_(services, logs_, roster_, rooms),
        organising_(services, logs_, roster_),
        taking_part_(services, logs_, roster_),
        followers_(services, logs_, speech),
        lists_(services),
        exports_(services, routes, logs_, rooms) {}

 private:
  tournament::Logs logs_;
  tournament::Roster roster_;
  tournament::Director director_;
  tournament::Organising organising_;
  tournament::TakingPart taking_part_;
  tournament::Followers followers_;
  tournament::Lists lists_;
  tournament::Exports exports_;
};

}  // namespace taflhall::server
