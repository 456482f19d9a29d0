#include "server/http/routes.hpp"

#include "server/http/responses.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::http {

Task<net::HttpResponse> Routes::answer(const Route& route, Request request) const {
  try {
    if (gate) co_await gate(request, route.needs);
    co_return co_await route.handler(request);
  } catch (const std::exception&) {
    co_return error_response(server::error_for_current_exception());
  }
}

std::optional<Routes::Match> Routes::find(std::string_view path) const {
  for (const Route& route : routes_) {
    const std::string_view pattern = route.pattern;
    const auto star = pattern.find('*');
    if (star == std::string_view::npos) {
      if (path == pattern) return Match{&route};
    } else if (path.size() + 1 >= pattern.size() && path.starts_with(pattern.substr(0, star)) &&
               path.ends_with(pattern.substr(star + 1))) {
      return Match{&route, path.substr(star, path.size() + 1 - pattern.size())};
    }
  }
  return std::nullopt;
}

}  // namespace taflhall::http
