#include "server/archive/archive.hpp"

#include "server/accounts/players.hpp"
#include "server/archive/annotated_records.hpp"
#include "server/archive/annotation_views.hpp"
#include "server/archive/export.hpp"
#include "server/archive/search_query.hpp"
#include "server/game/views/card_views.hpp"
#include "server/game/views/state_views.hpp"
#include "server/http/responses.hpp"
#include "text/text.hpp"

namespace taflhall::server {

Archive::Archive(Services& services, http::Routes& routes, Rooms& rooms)
    : services_(services), work_(services.work), rooms_(rooms), importer_(services) {
  routes.get("/api/games", std::bind_front(&Archive::list_games, this));
  routes.get("/api/games/*.otg", std::bind_front(&Archive::export_game, this));
  routes.get("/api/games/*/annotations", std::bind_front(&Archive::show_annotations, this));
  routes.get("/api/games/*", std::bind_front(&Archive::show_game, this));
  routes.post("/api/import", std::bind_front(&Archive::import_games, this));
}

Task<store::GameIndex::Page> Archive::find_games(const http::Query& query) {
  const auto asked = page_asked_for(query);
  auto search = search_asked_for(query);
  if (!search) co_return co_await services_.store.games.public_page(asked);
  if (!search->player.empty()) {
    const store::PlayerRecord player =
        co_await find_player(services_, text::printable(search->player));
    search->player = player.id;
  }
  const auto find = [search, asked](store::Sql& sql) {
    return game_search::find(sql, *search, asked.before, asked.limit);
  };
  co_return co_await services_.store.database.read(find);
}

Task<net::HttpResponse> Archive::list_games(const http::Request& request) {
  const auto page = co_await find_games(request.query);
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
  auto record = co_await annotated_record_of(state);
  const auto write = [&] { return export_record(state); };
  if (record) {
    co_await work_.pace(request.actor.address);
  } else {
    record = co_await work_.run_if_long(state.game->ply(), request.actor.address, write);
  }
  co_return http::download("text/plain; charset=utf-8", state.id + ".otg", std::move(*record));
}

Task<net::HttpResponse> Archive::show_annotations(const http::Request& request) {
  const GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  const auto record = co_await annotated_record_of(state);
  const auto show = [&] {
    return http::json_response(200, protocol::to_json(annotations_view(state, record)));
  };
  if (!record) co_return show();
  co_return co_await work_.run(request.actor.address, show);
}

Task<std::optional<std::string>> Archive::annotated_record_of(const GameState& state) {
  if (!state.imported_date) co_return std::nullopt;
  const auto find = [id = state.id](store::Sql& sql) { return annotated_records::find(sql, id); };
  co_return co_await services_.store.database.read(find);
}

Task<net::HttpResponse> Archive::import_games(const http::Request& request) {
  const Importer::Upload upload{request.body, request.query.find("variant")};
  const protocol::ImportReport report = co_await importer_.import_games(request.actor, upload);
  co_return http::json_response(report.games.empty() ? 422 : 200, protocol::to_json(report));
}

}  // namespace taflhall::server
