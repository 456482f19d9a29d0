#include "server/http/pages.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "clients/web/assets.hpp"
#include "core/notation/scan.hpp"
#include "server/http/query.hpp"
#include "server/http/responses.hpp"

namespace taflhall::http {
namespace {

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'";

bool accepts(std::string_view accept_encoding, std::string_view coding) {
  return std::ranges::any_of(core::scan::split(accept_encoding, ","), [&](std::string_view offer) {
    const auto parts = core::scan::split(offer, "; \t");
    if (parts.empty() || parts.front() != coding) return false;
    const bool has_zero_weight =
        parts.size() > 1 && parts[1].find_first_not_of("qQ=0.") == std::string_view::npos;
    return !has_zero_weight;
  });
}

const web::Asset* find_asset(std::string_view path) {
  const auto assets = web::assets();
  const auto asset = std::ranges::find(assets, path, &web::Asset::path);
  return asset == assets.end() ? nullptr : &*asset;
}

net::HttpResponse guarded_response(const web::Asset& asset, const char* caching) {
  const char* framers = asset.path == web::embed_page ? "*" : "'none'";
  return {.headers = {
              {"Cache-Control", caching},
              {"Content-Security-Policy",
               fmt::format("{}; frame-ancestors {}", content_security_policy, framers)},
              {"X-Content-Type-Options", "nosniff"},
              {"Referrer-Policy", "same-origin"},  // a private game's address is its key
          }};
}

net::HttpResponse serve_asset(const web::Asset& asset, const net::HttpRequest& request) {
  const auto offered = request.header("accept-encoding");
  const std::string_view coding =
      accepts(offered, "br") ? "br" : (accepts(offered, "gzip") ? "gzip" : "identity");
  const bool is_named_by_hash = asset.path.starts_with("/assets/");
  net::HttpResponse response = guarded_response(
      asset, is_named_by_hash ? "public, max-age=31536000, immutable" : "no-cache");
  response.headers.emplace_back("Vary", "Accept-Encoding");
  const std::string version = fmt::format("{}-{}", asset.hash, coding);
  if (!needs_body(response, version, request.header("if-none-match"))) return response;
  response.content_type = asset.content_type;
  response.body = coding == "br" ? asset.brotli : (coding == "gzip" ? asset.gzip : asset.plain);
  if (coding != "identity") response.headers.emplace_back("Content-Encoding", coding);
  return response;
}

/// For what is served in place of an asset. It is too short to be worth compressing each time.
net::HttpResponse serve_altered(const web::Asset& asset, std::string content, const char* caching,
                                const net::HttpRequest& request) {
  net::HttpResponse response = guarded_response(asset, caching);
  if (!needs_body(response, version_of(content), request.header("if-none-match"))) return response;
  response.content_type = asset.content_type;
  response.body = std::move(content);
  return response;
}

net::HttpResponse serve_with_head(const web::Asset& page, std::string_view head,
                                  const net::HttpRequest& request) {
  constexpr std::string_view last_tag = "</title>";
  std::string html(page.plain.substr(0, page.plain.find(R"(<meta name="description")")));
  html.append(head).append(page.plain.substr(page.plain.find(last_tag) + last_tag.size()));
  return serve_altered(page, std::move(html), "private, no-cache", request);
}

/// A page's links are relative, and a trailing slash would put them one folder out.
net::HttpResponse redirect_up(std::string_view page, const net::HttpRequest& request) {
  const std::string query = query_of(request.target).suffix();
  return {.status = 308, .headers = {{"Location", fmt::format("../{}{}", page, query)}}};
}

}  // namespace

std::optional<net::HttpResponse> serve_web_client(std::string_view path,
                                                  const net::HttpRequest& request,
                                                  std::string_view head) {
  constexpr auto top_pages = std::to_array<std::string_view>(
      {"/",        "/admin",          "/analysis", "/archive",     "/confirm-email", "/editor",
       "/import",  "/join",           "/kiosk",    "/leaderboard", "/learn",         "/players",
       "/puzzles", "/reset-password", "/rules",    "/settings",    "/studies",       "/tournaments",
       "/tv",      "/unsubscribe"});
  const auto is_top = [&](std::string_view page) {
    return std::ranges::count(top_pages, page) > 0;
  };
  std::string_view file = is_top(path) ? web::top_page : path;
  if (path.size() > 2 && path.ends_with('/') && is_top(path.substr(0, path.size() - 1)))
    return redirect_up(path.substr(1, path.size() - 2), request);
  for (const std::string_view section : {"/game/", "/lesson/", "/player/", "/puzzle/", "/rules/",
                                         "/study/", "/tournament/", "/wall/"}) {
    if (!path.starts_with(section)) continue;
    const auto rest = path.substr(section.size());
    const auto id = rest.substr(0, rest.find('/'));
    if (id.empty()) continue;
    if (rest == id) file = web::nested_page;
    if (rest.substr(id.size()) == "/") return redirect_up(id, request);
  }
  const web::Asset* asset = find_asset(file);
  if (asset == nullptr) return std::nullopt;
  return head.empty() ? serve_asset(*asset, request) : serve_with_head(*asset, head, request);
}

net::HttpResponse serve_dead_end(std::string_view path, const net::HttpRequest& request) {
  if (!request.header("accept").starts_with("text/html"))
    return refusal_at(path, 404, {"http.not_found"});
  const web::Asset& page = *find_asset(web::nested_page);
  std::string link_to_root = "=\"./";
  for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) link_to_root += "../";
  net::HttpResponse response = guarded_response(page, "no-store");
  response.status = 404;
  response.content_type = page.content_type;
  response.body = boost::replace_all_copy(std::string(page.plain), "=\"../", link_to_root);
  return response;
}

std::optional<net::HttpResponse> serve_embed(std::string_view rest,
                                             const net::HttpRequest& request) {
  const auto id = rest.substr(0, rest.find('/'));
  if (id.empty()) return std::nullopt;
  if (rest.substr(id.size()) == "/") return redirect_up(id, request);
  if (rest != id) return std::nullopt;
  net::HttpResponse response = serve_asset(*find_asset(web::embed_page), request);
  response.headers.emplace_back("X-Robots-Tag", "noindex");
  return response;
}

net::HttpResponse serve_manifest(const std::optional<std::string>& name,
                                 const net::HttpRequest& request) {
  const web::Asset& asset = *find_asset(manifest_path);
  if (!name) return serve_asset(asset, request);
  auto manifest = nlohmann::json::parse(asset.plain);
  manifest["name"] = manifest["short_name"] = *name;
  return serve_altered(asset, manifest.dump(), "no-cache", request);
}

std::string version_of(std::string_view content) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(content));
}

bool needs_body(net::HttpResponse& response, std::string_view version,
                std::string_view if_none_match) {
  const std::string etag = fmt::format("\"{}\"", version);
  response.headers.emplace_back("ETag", etag);
  const bool is_cached = if_none_match == "*" || if_none_match.find(etag) != std::string_view::npos;
  if (is_cached) response.status = 304;
  return !is_cached;
}

}  // namespace taflhall::http
