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
};

/// The addresses that features answer. A handler's Refusal is sent as an `error`.
class Routes {
 public:
  using Handler = std::function<Task<net::HttpResponse>(const Request&)>;

  struct Route {
    std::string pattern;  // a path, with at most one "*"
    bool is_post;
    Handler handler;
  };

  struct Match {
    const Route* route;
    std::string_view wildcard;
  };

  /// It answers HEAD too.
  void get(std::string pattern, Handler handler) {
    routes_.push_back({std::move(pattern), false, std::move(handler)});
  }
  /// Only this site's own pages, and programs, may post.
  void post(std::string pattern, Handler handler) {
    routes_.push_back({std::move(pattern), true, std::move(handler)});
  }

  /// The first route that was added and fits.
  [[nodiscard]] std::optional<Match> find(std::string_view path) const;

 private:
  std::vector<Route> routes_;
};

}  // namespace taflhall::http
