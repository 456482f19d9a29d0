#include "server/pictures/previews.hpp"

#include <fmt/format.h>

#include "server/http/origin.hpp"
#include "server/http/pages.hpp"
#include "server/pictures/caption.hpp"
#include "server/pictures/images.hpp"
#include "server/pictures/markup.hpp"

namespace taflhall::server {
namespace {

/// Open Graph's tags are properties, and the others have names.
std::string meta_tag(std::string_view name, std::string_view content) {
  return fmt::format("\n    <meta {}=\"{}\" content=\"{}\" />",
                     name.starts_with("og:") ? "property" : "name", name, escape_markup(content));
}

std::string naming_tags(std::string_view title, std::string_view description,
                        std::string_view site) {
  return fmt::format("<title>{}</title>", escape_markup(title)) +
         meta_tag("description", description) + meta_tag("og:site_name", site);
}

std::string image_tags(const std::string& url, std::string_view description) {
  const std::string pixels = std::to_string(Images::pixels);
  return meta_tag("og:image", url) + meta_tag("og:image:type", "image/png") +
         meta_tag("og:image:width", pixels) + meta_tag("og:image:height", pixels) +
         meta_tag("og:image:alt", description) + meta_tag("twitter:image", url);
}

/// Where the asker found the site. A false header misleads only them, as the page is not shared.
std::optional<std::string> root_asked_at(const http::Request& request) {
  const char* scheme = request.header("x-forwarded-proto") == "https" ? "https" : "http";
  auto origin = http::parse_origin(fmt::format("{}://{}", scheme, request.header("host")));
  const std::string_view prefix = request.header("x-forwarded-prefix");
  if (!origin || !prefix.starts_with('/')) return origin;
  return *origin + std::string(prefix.substr(0, prefix.find_last_not_of('/') + 1));
}

/// A link to a move that the game lacks still has a preview.
std::optional<int> ply_linked_to(const http::Query& query, const core::Game& game) {
  try {
    return ply_asked_for(query, game);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

net::HttpResponse page_at(const std::string& path, const http::Request& request,
                          std::string_view head) {
  const net::HttpRequest asked{.target = path + request.query.suffix(), .headers = request.headers};
  auto page = http::serve_web_client(path, asked, head);
  return page ? std::move(*page) : http::serve_dead_end(path, asked);
}

}  // namespace

Previews::Previews(Services& services, http::Routes& routes, Rooms& rooms)
    : services_(services), rooms_(rooms) {
  routes.get("/", std::bind_front(&Previews::home_page, this), http::Needs::nothing);
  routes.get("/game/*", std::bind_front(&Previews::game_page, this), http::Needs::nothing);
}

Task<net::HttpResponse> Previews::home_page(const http::Request& request) {
  co_return page_at("/", request, club_head());
}

Task<net::HttpResponse> Previews::game_page(const http::Request& request) {
  std::string head = club_head();
  if (request.may_watch) {
    // Whatever is wrong, the page itself will find out and say.
    auto described = co_await attempt(game_head(request));
    if (described) head = std::move(*described);
  }
  co_return page_at("/game/" + request.wildcard, request, head);
}

std::string Previews::club_head() const {
  const protocol::SiteFacts& site = services_.site;
  if (!site.name) return "";
  const std::string description = site.welcome ? site.welcome->substr(0, site.welcome->find('\n'))
                                               : words::english({"preview.club"});
  return naming_tags(*site.name, description, *site.name);
}

Task<std::string> Previews::game_head(const http::Request& request) {
  const GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  const auto ply = ply_linked_to(request.query, *state.game);
  const auto [title, description] = caption_of(state, ply.value_or(state.game->ply()));
  const std::string site = services_.site_name();

  std::string head =
      naming_tags(words::english({"preview.page_title", {{"title", title}, {"site", site}}}),
                  description, site) +
      meta_tag("og:type", "website") + meta_tag("og:title", title) +
      meta_tag("og:description", description) + meta_tag("twitter:card", "summary");
  const std::string& public_url = services_.settings.public_url;
  if (const auto root = public_url.empty() ? root_asked_at(request) : public_url) {
    const std::string query = ply ? fmt::format("?ply={}", *ply) : "";
    head += meta_tag("og:url", fmt::format("{}/game/{}{}", *root, state.id, query));
    head += image_tags(fmt::format("{}/api/games/{}.png{}", *root, state.id, query), description);
  }
  if (state.is_private) head += meta_tag("robots", "noindex");
  co_return head;
}

}  // namespace taflhall::server
