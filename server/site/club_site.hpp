#pragma once

#include "server/site/gate.hpp"
#include "server/site/membership.hpp"
#include "server/site/site_settings.hpp"

namespace taflhall::server {

/// What makes the server one club's: its name and looks, and who comes in.
struct ClubSite {
  ClubSite(Services& services, http::Routes& routes, const Connections& connections,
           const OnlinePlayers& online, Rooms& rooms, const Notices& notices)
      : gate(services, routes, rooms),
        settings(services, routes, connections, online, notices.writer()),
        membership(services, notices.writer()) {}

  Gate gate;
  SiteSettings settings;
  Memberships membership;
};

}  // namespace taflhall::server
