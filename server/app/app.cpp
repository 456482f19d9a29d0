#include "server/app/app.hpp"

namespace taflhall::server {

App::App(Services& services) : services_(services) {
  if (services.store.database.is_shared()) {
    cluster_.emplace(services, online_, rooms_);
    database_watch_.emplace(services);
  }
  routes.get("/metrics", [this](const http::Request& /*request*/) { return report_metrics(); });
  services.operations.check_complete();
}

Metrics::Levels App::levels() const {
  return {connections.size(),      static_cast<std::size_t>(online_.player_count()),
          rooms_.size(),           play_.seating.unfinished_games(),
          health_.damaged_games(), health_.is_store_corrupt()};
}

Task<net::HttpResponse> App::report_metrics() const {
  co_return {200, "text/plain; version=0.0.4; charset=utf-8", services_.metrics.render(levels())};
}

}  // namespace taflhall::server
