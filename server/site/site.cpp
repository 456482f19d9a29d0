#include "server/site/site.hpp"

#include "server/site/api.hpp"
#include "server/site/pages.hpp"
#include "server/site/responses.hpp"

namespace taflhall::site {

void Site::on_request(const net::HttpRequest& request, net::Respond respond) {
  if (request.method != "GET" && request.method != "HEAD") {
    auto response = text_response(405, "Only GET and HEAD are answered here.");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return respond(std::move(response));
  }
  const Target target(request.target);
  if (target.path == "/healthz") return respond(text_response(200, "ok"));
  if (target.path == "/ws") return respond(text_response(426, "Connect here with a WebSocket."));
  if (target.path == "/api/games") return list_games(hall_, target, std::move(respond));
  if (const auto game = target.after("/api/games/"))
    return show_game(hall_, *game, std::move(respond));
  if (auto file = serve_web_client(target, request)) return respond(std::move(*file));
  respond(text_response(404, "There is nothing at that address."));
}

std::optional<net::HttpResponse> Site::screen_upgrade(const net::HttpRequest& request) {
  if (Target(request.target).path != "/ws") return text_response(404, "The WebSocket is at /ws.");
  return std::nullopt;
}

std::shared_ptr<LinkListener> Site::on_link(Link& link, const net::HttpRequest& /*request*/) {
  return hall_.connect(link);
}

}  // namespace taflhall::site
