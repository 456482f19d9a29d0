#include "server/app/app.hpp"

#include "server/http/responses.hpp"

namespace taflhall::server {

App::App(Services& services) : services_(services) {
  if (services.store.database.is_shared()) cluster_.emplace(services, online_, rooms_);
  routes.get("/healthz", [this](const http::Request& /*request*/) { return report_health(); });
  routes.get("/metrics", [this](const http::Request& /*request*/) { return report_metrics(); });
  services.operations.check_complete();
}

Metrics::Levels App::levels() const {
  return {connections.size(), static_cast<std::size_t>(online_.player_count()), rooms_.size(),
          play_.seating.unfinished_games()};
}

Task<net::HttpResponse> App::report_health() const {
  const auto written = co_await services_.store.database.probe().or_none();
  co_return written ? http::text_response(200, "ok") : http::text_refusal(503, {"http.unhealthy"});
}

Task<net::HttpResponse> App::report_metrics() const {
  co_return {200, "text/plain; version=0.0.4; charset=utf-8", services_.metrics.render(levels())};
}

}  // namespace taflhall::server
