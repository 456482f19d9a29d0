#pragma once

#include "server/http/routes.hpp"
#include "server/moderation/staff.hpp"
#include "server/notices/notice_writer.hpp"
#include "server/sessions/connections.hpp"
#include "server/sessions/online_players.hpp"
#include "server/site/values.hpp"

namespace taflhall::server {

/// Keeps `services.site` as the flags and the admins have set it, on every node.
class SiteSettings {
 public:
  static constexpr Duration poll_period = std::chrono::seconds(3);

  /// Reads the store before it returns, so that a closed club is never open for a moment.
  SiteSettings(Services& services, http::Routes& routes, const Connections& connections,
               const OnlinePlayers& online, NoticeWriter notices);

  Task<protocol::Site> show(const Actor& actor, const protocol::GetSite& request);
  Task<protocol::Site> set(const Actor& actor, const protocol::SetSite& request);

 private:
  Task<net::HttpResponse> set_logo(const http::Request& request);
  Task<net::HttpResponse> serve_logo(const http::Request& request);
  [[nodiscard]] Task<net::HttpResponse> serve_manifest(const http::Request& request) const;

  Task<protocol::Site> change(const Actor& actor, site::Values values, const char* action);
  Task<> refresh();
  void take_effect();
  void tell_everyone(protocol::Access earlier);
  [[nodiscard]] protocol::Site view() const;

  Services& services_;
  const Connections& connections_;
  const OnlinePlayers& online_;
  NoticeWriter notices_;
  Staff staff_{services_};
  site::Values stored_;  // but for the logo's bytes
  std::string logo_address_;
  std::string logo_;  // as of that address
};

}  // namespace taflhall::server
