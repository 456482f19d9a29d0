#include "server/pictures/embeds.hpp"

#include "server/game/views/state_views.hpp"
#include "server/game/views/variant_views.hpp"
#include "server/http/pages.hpp"
#include "server/http/responses.hpp"

namespace taflhall::server {
namespace {

/// A stranger's refusal has the page too, which holds no game and says why it can show none.
Task<net::HttpResponse> embed_page(const http::Request& request) {
  net::HttpRequest asked{.target = request.query.suffix()};
  if (request.may_watch) asked.headers = request.headers;
  auto page = http::serve_embed(request.wildcard, asked);
  if (page && page->status == 200 && !request.may_watch) page->status = 403;
  co_return page ? std::move(*page) : http::text_refusal(404, {"http.not_found"});
}

}  // namespace

Embeds::Embeds(Services& services, http::Routes& routes, Rooms& rooms, GameLists& lists)
    : work_(services.work), rooms_(rooms), lists_(lists) {
  routes.get("/embed/tv.json", std::bind_front(&Embeds::show_tv, this));
  routes.get("/embed/*.json", std::bind_front(&Embeds::show_game, this));
  routes.get("/embed/*", embed_page, http::Needs::nothing);
}

Task<net::HttpResponse> Embeds::show_tv(const http::Request& request) {
  const protocol::GetTv question;
  const protocol::Tv tv = co_await lists_.tv(request.actor, question);
  co_return http::json_response(200, protocol::to_json(tv));
}

/// The state with its history and its variant, or nothing if the asker has that `seq` already.
Task<net::HttpResponse> Embeds::show_game(const http::Request& request) {
  const GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  if (request.query.find("seq") == std::to_string(state.seq))
    co_return net::HttpResponse{.status = 204, .headers = {{"Cache-Control", "no-store"}}};
  const Room* room = rooms_.find(state.id);
  const Hold hold = room != nullptr ? room->hold() : Hold{};
  const auto show = [&state, &hold, now = rooms_.play_time()] {
    protocol::State view = state_view(state, now, hold);
    add_history(view, state);
    if (!view.custom) view.custom = variant_view(state.game->rules());
    return http::json_response(200, protocol::to_json(std::move(view)));
  };
  co_return co_await work_.run_if_long(state.game->ply(), request.actor.address, show);
}

}  // namespace taflhall::server
