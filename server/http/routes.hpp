#pragma once

#include "server/async/task.hpp"
#include "server/http/query.hpp"
#include "server/net/application.hpp"
#include "server/operations/actor.hpp"

namespace taflhall::http {

struct Request {
  server::Actor actor;
  std::string wildcard;  // what stood for the pattern's "*"
  Query query;
  std::string body;
  decltype(net::HttpRequest::headers) headers;
  bool is_head = false;
  bool may_watch = true;  // false for a stranger to a closed club

  [[nodiscard]] std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

/// What the site's access must allow whoever asks.
enum class Needs { nothing, watching, playing };

/// The addresses that features answer. A handler's Refusal is sent as an `error`.
class Routes {
 public:
  using Handler = std::function<Task<net::HttpResponse>(const Request&)>;

  struct Route {
    std::string pattern;  // a path, with at most one "*"
    bool is_post;
    Handler handler;
    Needs needs;
  };

  struct Match {
    const Route* route;
    std::string_view wildcard;
  };

  /// It answers HEAD too.
  void get(std::string pattern, Handler handler, Needs needs = Needs::watching) {
    routes_.push_back({std::move(pattern), false, std::move(handler), needs});
  }
  /// Only this site's own pages, and programs, may post.
  void post(std::string pattern, Handler handler, Needs needs = Needs::playing) {
    routes_.push_back({std::move(pattern), true, std::move(handler), needs});
  }

  /// Asked before every handler. It sets `may_watch`, or throws a Refusal.
  std::function<Task<>(Request&, Needs)> gate;

  /// What the route's handler answers, if the gate lets the request through.
  [[nodiscard]] Task<net::HttpResponse> answer(const Route& route, Request request) const;

  [[nodiscard]] const std::vector<Route>& all() const { return routes_; }

  /// The first route that was added and fits.
  [[nodiscard]] std::optional<Match> find(std::string_view path) const;

 private:
  std::vector<Route> routes_;
};

}  // namespace taflhall::http
