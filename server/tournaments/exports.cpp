#include "server/tournaments/exports.hpp"

#include "server/archive/export.hpp"
#include "server/http/responses.hpp"
#include "server/tournament_log/csv.hpp"
#include "server/tournament_log/views.hpp"

namespace taflhall::server::tournament {

Exports::Exports(Services& services, http::Routes& routes, Logs& logs, Rooms& rooms)
    : work_(services.work),
      logs_(logs),
      rooms_(rooms),
      records_(services, records_by_address, {"error.too_much_work"}) {
  routes.get("/api/tournaments/*.otg", std::bind_front(&Exports::as_record, this));
  routes.get("/api/tournaments/*.csv", std::bind_front(&Exports::as_csv, this));
  routes.get("/api/tournaments/*", std::bind_front(&Exports::as_json, this));
}

Task<net::HttpResponse> Exports::as_json(const http::Request& request) {
  const Snapshot state = co_await logs_.load(request.wildcard);
  const auto write = [&state] {
    protocol::Tournament view = whole_view(*state);
    view.games = games_view(*state);
    return http::json_response(200, protocol::to_json(std::move(view)));
  };
  co_return co_await work_.run_if_long(state->size(), request.actor.address, write);
}

Task<net::HttpResponse> Exports::as_record(const http::Request& request) {
  const Snapshot state = co_await logs_.load(request.wildcard);
  records_.spend(request.actor.address);
  const auto legs = state->legs_where([&](LegId leg) { return state->board(leg).has_game(); });
  std::string record;
  for (const LegId leg : legs) {
    const GameState game = co_await rooms_.copy_of(state->board(leg).game, request.actor);
    const auto write = [&] {
      return record.append(record.empty() ? "" : "\n").append(export_record(game)).size();
    };
    const std::size_t bytes = co_await work_.run(request.actor.address, write);
    if (bytes > max_record_bytes)
      throw Refusal(ErrorCode::bad_request, {"error.tournament_record_too_long"});
  }
  co_return http::download("text/plain; charset=utf-8", state->id + ".otg", std::move(record));
}

Task<net::HttpResponse> Exports::as_csv(const http::Request& request) {
  const Snapshot state = co_await logs_.load(request.wildcard);
  const auto write = [&state] { return standings_csv(standings_view(*state)); };
  std::string csv = co_await work_.run_if_long(state->size(), request.actor.address, write);
  co_return http::download("text/csv; charset=utf-8", state->id + ".csv", std::move(csv));
}

}  // namespace taflhall::server::tournament
