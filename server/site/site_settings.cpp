#include "server/site/site_settings.hpp"

#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"
#include "server/http/pages.hpp"
#include "server/http/responses.hpp"
#include "server/secrets/secrets.hpp"
#include "server/site/gate.hpp"

namespace taflhall::server {
namespace {

site::Values select_settings(store::Sql& sql) {
  site::Values values;
  for (store::Row& row :
       sql.query("SELECT name, value FROM site_settings WHERE name <> 'logo_bytes'", {})) {
    const std::string name = row.text(0);
    values[name] = row.text(1);
  }
  return values;
}

std::string select_logo(store::Sql& sql) {
  auto rows = sql.query("SELECT value FROM site_settings WHERE name = 'logo_bytes'", {});
  return rows.empty() ? "" : rows.front().text(0);
}

site::Values read_settings_now(const store::Location& location) {
  const auto sql = location.open(store::Access::read);
  sql->begin();
  return select_settings(*sql);
}

std::string summary_of(const site::Values& values) {
  std::string summary;
  for (const auto& [name, value] : values) {
    if (name.starts_with("logo")) continue;
    summary += (summary.empty() ? "" : "; ") + name + (name == "welcome" ? "" : ": " + value);
  }
  return summary;
}

}  // namespace

SiteSettings::SiteSettings(Services& services, http::Routes& routes, const Connections& connections,
                           const OnlinePlayers& online, NoticeWriter notices)
    : services_(services),
      connections_(connections),
      online_(online),
      notices_(std::move(notices)),
      stored_(read_settings_now(services.store.database.location())) {
  take_effect();
  services.operations.add(this, &SiteSettings::show);
  services.operations.add(this, &SiteSettings::set);
  routes.post("/api/logo", std::bind_front(&SiteSettings::set_logo, this));
  routes.get("/logo", std::bind_front(&SiteSettings::serve_logo, this), http::Needs::nothing);
  routes.get(http::manifest_path, std::bind_front(&SiteSettings::serve_manifest, this),
             http::Needs::nothing);
  services.timers.every(poll_period, [this] { detach(refresh()); });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::site) detach(refresh());
  });
}

Task<protocol::Site> SiteSettings::show(const Actor& /*actor*/,
                                        const protocol::GetSite& /*request*/) {
  co_return view();
}

Task<protocol::Site> SiteSettings::set(const Actor& actor, const protocol::SetSite& request) {
  site::Values values = site::values_in(request);
  for (auto& [name, value] : values) value = require(site::clean(name, value));
  co_return co_await change(actor, values, "set_site");
}

Task<net::HttpResponse> SiteSettings::set_logo(const http::Request& request) {
  // Never by the cookie, which a browser would also send unasked.
  const auto player = co_await bearer_of(services_, request);
  if (!player) throw Refusal(ErrorCode::forbidden, {"error.admins_only"});
  const Actor actor{player_view(*player), request.actor.address};
  const std::string_view type = request.header("content-type");
  const site::Values values =
      require(site::logo_values(type.substr(0, type.find(';')), request.body));
  const protocol::Site now = co_await change(actor, values, "set_logo");
  co_return http::json_response(200, protocol::to_json(now));
}

Task<net::HttpResponse> SiteSettings::serve_logo(const http::Request& request) {
  const std::optional<std::string> address = services_.site.logo;
  if (!address) co_return http::text_refusal(404, {"http.not_found"});
  const site::Values& fixed = services_.settings.fixed_site;
  const bool is_fixed = fixed.contains("logo");
  const std::string type = (is_fixed ? fixed : stored_).at("logo_type");
  if (logo_address_ != address) {
    std::string text = is_fixed ? fixed.at("logo_bytes") : "";
    if (!is_fixed) text = co_await services_.store.database.read(&select_logo);
    logo_ = from_base64url(text).value_or("");
    logo_address_ = *address;
  }
  const bool is_named_by_hash = address == "logo?v=" + request.query.find("v").value_or("");
  net::HttpResponse response{200, type, logo_};
  response.headers = {
      {"Cache-Control", is_named_by_hash ? "public, max-age=31536000, immutable" : "no-cache"},
      // An SVG that is opened by itself could otherwise run a script as this site.
      {"Content-Security-Policy",
       "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox; frame-ancestors "
       "'none'"},
      {"X-Content-Type-Options", "nosniff"}};
  co_return response;
}

Task<net::HttpResponse> SiteSettings::serve_manifest(const http::Request& request) const {
  co_return http::serve_manifest(services_.site.name, {.headers = request.headers});
}

Task<protocol::Site> SiteSettings::change(const Actor& actor, site::Values values,
                                          const char* action) {
  std::optional<std::string> fixed;
  for (const auto& [name, value] : values) {
    if (!fixed && services_.settings.fixed_site.contains(name)) fixed = name;
  }
  const auto write = [values, fixed, action](const Officer& officer) -> Permitted<protocol::Ok> {
    if (fixed)
      return objection(ErrorCode::bad_request, {"error.setting_is_fixed", {{"field", *fixed}}});
    for (const auto& [name, value] : values)
      officer.sql.perform(
          "INSERT INTO site_settings (name, value) VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE "
          "SET value = ?2",
          {name, value});
    officer.sql.hint({store::Hint::Kind::site});
    if (!values.empty()) officer.log({.action = action, .detail = summary_of(values)});
    return {};
  };
  co_await staff_.write(actor.player.id, store::Role::admin, write);
  co_await refresh();
  co_return view();
}

Task<> SiteSettings::refresh() {
  site::Values stored = co_await services_.store.database.read(&select_settings);
  if (stored == stored_) co_return;
  stored_ = std::move(stored);
  const protocol::Access earlier = services_.site.access;
  take_effect();
  // Posted, so that whoever changed it has their reply first.
  services_.post([this, earlier] { tell_everyone(earlier); });
}

void SiteSettings::take_effect() {
  services_.site = site::view_of<protocol::SiteFacts>(stored_, services_.settings.fixed_site);
  notices_.tell_only_members(services_.site.access == protocol::Access::members);
}

void SiteSettings::tell_everyone(protocol::Access earlier) {
  const protocol::Access access = services_.site.access;
  if (access != earlier && access == protocol::Access::members) {
    for (const std::string& player : online_.player_ids()) {
      for (Session* session : online_.sessions_of(player)) {
        if (!session->privileges().is_member()) {
          session->dismiss();
        } else {
          session->send(
              protocol::to_json(rights_view<protocol::Rights>(session->privileges(), access)));
        }
      }
    }
  }
  connections_.send_to_all(view());
}

protocol::Site SiteSettings::view() const {
  return site::view_of<protocol::Site>(stored_, services_.settings.fixed_site);
}

}  // namespace taflhall::server
