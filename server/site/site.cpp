#include "server/site/site.hpp"

#include "server/site/api.hpp"
#include "server/site/pages.hpp"
#include "server/site/responses.hpp"

namespace taflhall::site {

void Site::on_request(const net::HttpRequest& request, net::Respond respond) {
  if (auto admitted = gate_.admit_request(request); !admitted)
    return respond(std::move(admitted.error()));
  const Target target = target_of(request);
  if (target.path == "/api/import") {
    if (request.method != "POST") return respond(wrong_method("POST"));
    if (auto admitted = gate_.admit_origin(request); !admitted)
      return respond(std::move(admitted.error()));
    return import_games(hall_,
                        {request.body, target.parameter("variant"), gate_.client_of(request)},
                        std::move(respond));
  }
  if (request.method != "GET" && request.method != "HEAD")
    return respond(wrong_method("GET, HEAD"));
  if (target.path == settings_.base_path)
    return respond({.status = 308, .headers = {{"Location", settings_.base_path + "/"}}});
  if (target.path == "/healthz") return report_health(std::move(respond));
  if (target.path == "/metrics") return respond(report_metrics());
  if (target.path == "/ws") return respond(text_response(426, "Connect here with a WebSocket."));
  if (target.path == "/api/games") return list_games(hall_, target, std::move(respond));
  if (const auto game = target.after("/api/games/"))
    return show_game(hall_, *game, std::move(respond));
  if (auto file = serve_web_client(target, request)) return respond(std::move(*file));
  respond(text_response(404, "There is nothing at that address."));
}

tl::expected<net::Permit, net::HttpResponse> Site::admit_upgrade(const net::HttpRequest& request) {
  if (target_of(request).path == "/ws") return gate_.admit_websocket(request);
  return tl::make_unexpected(text_response(404, "The WebSocket is at /ws."));
}

std::shared_ptr<LinkListener> Site::on_link(Link& link, const net::HttpRequest& request) {
  return hall_.connect(link, gate_.client_of(request));
}

Target Site::target_of(const net::HttpRequest& request) const {
  Target target(request.target);
  const auto rest = target.after(settings_.base_path);
  if (rest && rest->starts_with('/')) target.path = *rest;
  return target;
}

void Site::report_health(net::Respond respond) {
  services_.store.database.probe([respond = std::move(respond)](const auto& written) {
    respond(written ? text_response(200, "ok")
                    : text_response(503, "The store cannot be written. See the log."));
  });
}

net::HttpResponse Site::report_metrics() {
  return {200, "text/plain; version=0.0.4; charset=utf-8",
          services_.metrics.render(hall_.levels())};
}

}  // namespace taflhall::site
