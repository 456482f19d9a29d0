#include "server/archive/archive.hpp"

#include <charconv>

#include "server/archive/export.hpp"
#include "server/game/views/card_views.hpp"
#include "server/game/views/state_views.hpp"
#include "server/http/responses.hpp"

namespace taflhall::server {

namespace {

std::optional<std::int64_t> parse_positive(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = error == std::errc{} && end == text.data() + text.size();
  return is_whole && number > 0 ? std::optional(number) : std::nullopt;
}

store::GameIndex::PageRequest page_asked_for(const http::Query& query) {
  store::GameIndex::PageRequest page{.status = query.find("status"),
                                     .limit = Archive::default_page_size};
  if (page.status && !protocol::parse_status(*page.status))
    throw Refusal(ErrorCode::bad_request, {"error.bad_status"});
  if (const auto text = query.find("limit")) {
    const auto limit = parse_positive(*text);
    if (!limit)
      throw Refusal(ErrorCode::bad_request,
                    {"error.bad_limit", {{"most", Archive::max_page_size}}});
    page.limit = std::min(*limit, Archive::max_page_size);
  }
  if (const auto text = query.find("before")) {
    const auto before = parse_positive(*text);
    if (!before) throw Refusal(ErrorCode::bad_request, {"error.bad_before"});
    page.before = *before;
  }
  return page;
}

}  // namespace

Archive::Archive(Services& services, http::Routes& routes, Rooms& rooms)
    : games_(services.store.games), work_(services.work), rooms_(rooms), importer_(services) {
  routes.get("/api/games", std::bind_front(&Archive::list_games, this));
  routes.get("/api/games/*.otg", std::bind_front(&Archive::export_game, this));
  routes.get("/api/games/*", std::bind_front(&Archive::show_game, this));
  routes.post("/api/import", std::bind_front(&Archive::import_games, this));
}

Task<net::HttpResponse> Archive::list_games(const http::Request& request) {
  const auto asked = page_asked_for(request.query);
  const auto page = co_await games_.public_page(asked);
  if (page.cards.size() > HeavyWork::light_games) co_await work_.pace(request.actor.address);
  protocol::GamePage view{card_views(page.cards)};
  if (page.next) view.next = std::to_string(*page.next);
  co_return http::json_response(200, protocol::to_json(view));
}

Task<net::HttpResponse> Archive::show_game(const http::Request& request) {
  const GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  const Room* room = rooms_.find(state.id);
  const Hold hold = room != nullptr ? room->hold() : Hold{};
  const auto show = [&state, &hold, now = rooms_.play_time()] {
    protocol::State view = state_view(state, now, hold);
    add_history(view, state);
    return http::json_response(200, protocol::to_json(std::move(view)));
  };
  co_return co_await work_.run_if_long(state.game->ply(), request.actor.address, show);
}

Task<net::HttpResponse> Archive::export_game(const http::Request& request) {
  const GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  const auto write = [&] { return export_record(state); };
  std::string record = co_await work_.run_if_long(state.game->ply(), request.actor.address, write);
  co_return http::download("text/plain; charset=utf-8", state.id + ".otg", std::move(record));
}

Task<net::HttpResponse> Archive::import_games(const http::Request& request) {
  const Importer::Upload upload{request.body, request.query.find("variant")};
  const protocol::ImportReport report = co_await importer_.import_games(request.actor, upload);
  co_return http::json_response(report.games.empty() ? 422 : 200, protocol::to_json(report));
}

}  // namespace taflhall::server
