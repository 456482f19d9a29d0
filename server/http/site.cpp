#include "server/http/site.hpp"

#include "server/http/pages.hpp"
#include "server/http/responses.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::http {

namespace {

Task<> respond_with(Task<net::HttpResponse> answer, net::Respond respond) {
  respond(co_await std::move(answer));
}

/// For `If-None-Match: *`, which any answer that has something to show matches.
net::Respond unless_it_exists(net::Respond respond) {
  return [respond = std::move(respond)](net::HttpResponse response) {
    if (response.status == 200 && response.spent_file.empty())
      response = {.status = 304, .headers = std::move(response.headers)};
    respond(std::move(response));
  };
}

}  // namespace

void Site::on_request(const net::HttpRequest& request, net::Respond respond) {
  if (auto admitted = admission_.admit_request(request); !admitted)
    return respond(std::move(admitted.error()));

  const std::string_view path = path_of(request);
  const auto match = routes_.find(path);
  if (!match && path.starts_with("/api/"))
    return respond(refusal_at(path, 404, {"http.not_found"}));
  if (match && match->route->is_post) {
    if (request.method != "POST") {
      // A page may share its address with what it posts to.
      const bool is_get = request.method == "GET" || request.method == "HEAD";
      auto page = is_get ? serve_web_client(path, request) : std::nullopt;
      return respond(page ? std::move(*page) : wrong_method(path, "POST"));
    }
    if (!admission_.admit_origin(request))
      return respond(refusal_at(path, 403, {"http.foreign_origin"}));
  } else if (request.method != "GET" && request.method != "HEAD") {
    return respond(wrong_method(path, "GET, HEAD"));
  } else if (request.header("if-none-match") == "*") {
    respond = unless_it_exists(std::move(respond));
  }
  if (!match) return respond(serve_unrouted(path, request));
  Request routed{{.address = admission_.client_of(request)},
                 std::string(match->wildcard),
                 query_of(request.target),
                 request.body,
                 request.headers,
                 request.method == "HEAD"};
  // As a proxy that takes off its own prefix would say.
  if (!settings_.base_path.empty()) routed.headers["x-forwarded-prefix"] = settings_.base_path;
  detach(respond_with(routes_.answer(*match->route, std::move(routed)), std::move(respond)));
}

tl::expected<net::Permit, net::HttpResponse> Site::admit_upgrade(const net::HttpRequest& request) {
  if (path_of(request) != "/ws")
    return tl::make_unexpected(refusal(request, 404, {"http.websocket_elsewhere"}));
  if (!is_cut_off()) return admission_.admit_websocket(request);
  auto response = error_response(server::store_unavailable());
  response.headers.emplace_back("Retry-After", "1");
  return tl::make_unexpected(std::move(response));
}

net::HttpResponse Site::refusal(const net::HttpRequest& request, unsigned status,
                                const words::Phrase& why) const {
  return refusal_at(path_of(request), status, why);
}

std::shared_ptr<LinkListener> Site::on_link(Link& link, const net::HttpRequest& request) {
  return connect_(link, admission_.client_of(request));
}

std::string_view Site::path_of(const net::HttpRequest& request) const {
  const std::string_view path = request.path();
  return path.starts_with(settings_.base_path + '/') ? path.substr(settings_.base_path.size())
                                                     : path;
}

net::HttpResponse Site::serve_unrouted(std::string_view path,
                                       const net::HttpRequest& request) const {
  if (request.path() == settings_.base_path) {
    const std::string home = settings_.base_path + '/' + query_of(request.target).suffix();
    return {.status = 308, .headers = {{"Location", home}}};
  }
  if (path == "/ws") return text_refusal(426, {"http.websocket_only"});
  if (auto file = serve_web_client(path, request)) return std::move(*file);
  return serve_dead_end(path, request);
}

}  // namespace taflhall::http
