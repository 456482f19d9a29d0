#include "server/http/pages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/web/assets.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::http {
namespace {

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

bool accepts(std::string_view accept_encoding, std::string_view coding) {
  return std::ranges::any_of(core::scan::split(accept_encoding, ","), [&](std::string_view offer) {
    const auto parts = core::scan::split(offer, "; \t");
    if (parts.empty() || parts.front() != coding) return false;
    const bool has_zero_weight =
        parts.size() > 1 && parts[1].find_first_not_of("qQ=0.") == std::string_view::npos;
    return !has_zero_weight;
  });
}

net::HttpResponse serve_asset(const web::Asset& asset, const net::HttpRequest& request) {
  const auto offered = request.header("accept-encoding");
  const std::string_view coding =
      accepts(offered, "br") ? "br" : (accepts(offered, "gzip") ? "gzip" : "identity");
  const std::string etag = fmt::format("\"{}-{}\"", asset.hash, coding);
  const bool is_named_by_hash = asset.path.starts_with("/assets/");

  net::HttpResponse response{
      .headers = {
          {"ETag", etag},
          {"Cache-Control", is_named_by_hash ? "public, max-age=31536000, immutable" : "no-cache"},
          {"Vary", "Accept-Encoding"},
          {"Content-Security-Policy", content_security_policy},
          {"X-Content-Type-Options", "nosniff"},
          {"Referrer-Policy", "same-origin"},  // a private game's address is its key
      }};
  const auto cached = request.header("if-none-match");
  if (cached == "*" || cached.find(etag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  response.content_type = asset.content_type;
  response.body = coding == "br" ? asset.brotli : (coding == "gzip" ? asset.gzip : asset.plain);
  if (coding != "identity") response.headers.emplace_back("Content-Encoding", coding);
  return response;
}

/// A page's links are relative, and a trailing slash would put them one folder out.
net::HttpResponse redirect_up(std::string_view page) {
  return {.status = 308, .headers = {{"Location", fmt::format("../{}", page)}}};
}

}  // namespace

std::optional<net::HttpResponse> serve_web_client(std::string_view path,
                                                  const net::HttpRequest& request) {
  constexpr auto top_pages = std::to_array<std::string_view>(
      {"/", "/admin", "/analysis", "/archive", "/confirm-email", "/editor", "/import", "/join",
       "/kiosk", "/leaderboard", "/players", "/reset-password", "/rules", "/settings",
       "/tournaments", "/tv", "/unsubscribe"});
  const bool is_top = std::ranges::find(top_pages, path) != top_pages.end();
  std::string_view file = is_top ? web::top_page : path;
  if (path == "/rules/") return redirect_up("rules");
  for (const std::string_view section :
       {"/game/", "/player/", "/rules/", "/tournament/", "/wall/"}) {
    if (!path.starts_with(section)) continue;
    const auto rest = path.substr(section.size());
    const auto id = rest.substr(0, rest.find('/'));
    if (id.empty()) continue;
    if (rest == id) file = web::nested_page;
    if (rest.substr(id.size()) == "/") return redirect_up(id);
  }
  const auto assets = web::assets();
  const auto asset = std::ranges::find(assets, file, &web::Asset::path);
  if (asset == assets.end()) return std::nullopt;
  return serve_asset(*asset, request);
}

}  // namespace taflhall::http
