#pragma once

#include "server/moderation/blocks.hpp"
#include "server/moderation/interventions.hpp"
#include "server/moderation/measures.hpp"
#include "server/moderation/name_removals.hpp"
#include "server/moderation/player_reports.hpp"
#include "server/moderation/staff_lists.hpp"

namespace taflhall::server {

/// Keeping order: what players can do about each other, and what staff can.
struct Moderation {
  Moderation(Services& services, const OnlinePlayers& online, Rooms& rooms, const Notices& notices,
             Passwords& passwords)
      : blocks(services, online, rooms),
        reports(services, notices.writer()),
        measures(services, notices.writer(), passwords),
        name_removals(services, rooms),
        interventions(services, rooms),
        lists(services) {}

  Blocks blocks;
  PlayerReports reports;
  Measures measures;
  NameRemovals name_removals;
  Interventions interventions;
  StaffLists lists;
};

}  // namespace taflhall::server
