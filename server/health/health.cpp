#include "server/health/health.hpp"

#include "server/http/responses.hpp"

namespace taflhall::server {

namespace {

/// Not 200, so that a monitor notices. But still a success to a proxy, which would otherwise take
/// out every node in turn, and all the sound games with them, for damage that they share.
constexpr unsigned serving_with_damage = 207;

}  // namespace

Health::Health(Services& services, http::Routes& routes, Rooms& rooms) : services_(services) {
  routes.get(
      "/healthz", [this](const http::Request& /*request*/) { return report(); },
      http::Needs::nothing);
  rooms.signals.on_replay.listen([this](const std::string& game, bool is_sound) {
    if (is_sound) {
      damaged_games_.erase(game);
    } else if (damaged_games_.size() < max_damaged_games) {
      damaged_games_.insert(game);
    }
  });
}

bool Health::is_store_corrupt() const {
  store::Database& database = services_.store.database;
  return database.reader().has_met_corruption() || database.writer().has_met_corruption();
}

/// It names no game: anyone may ask, and a private game's id is its key.
Task<net::HttpResponse> Health::report() const {
  const auto written = co_await services_.store.database.probe().or_none();
  if (!written) co_return http::text_refusal(503, {"http.unhealthy"});
  if (is_store_corrupt()) {
    const unsigned status = services_.store.database.is_shared() ? serving_with_damage : 503;
    co_return http::text_refusal(status, {"http.store_corrupt"});
  }
  if (damaged_games_.empty()) co_return http::text_response(200, "ok");
  const words::Phrase damage{"http.games_damaged", {{"count", damaged_games_.size()}}};
  co_return http::text_refusal(serving_with_damage, damage);
}

}  // namespace taflhall::server
