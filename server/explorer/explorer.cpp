#include "server/explorer/explorer.hpp"

#include "server/accounts/players.hpp"
#include "server/explorer/answer.hpp"
#include "server/explorer/question.hpp"
#include "server/game/line.hpp"
#include "server/http/responses.hpp"
#include "text/text.hpp"

namespace taflhall::server {

Explorer::Explorer(Services& services, http::Routes& routes, Rooms& rooms)
    : services_(services), counter_(services, rooms) {
  routes.get("/api/explorer", std::bind_front(&Explorer::explore, this));
}

Task<net::HttpResponse> Explorer::explore(const http::Request& request) {
  const explorer::AskedLine line = explorer::line_asked_for(request.query);
  const auto play = [&line] { return require(play_line(line.start, line.moves)).present(); };
  const core::Game game =
      co_await services_.work.run_if_long(line.moves.size(), request.actor.address, play);

  explorer::Filter filter = explorer::filter_asked_for(request.query, game.profile());
  if (filter.player) {
    const store::PlayerRecord player =
        co_await find_player(services_, text::printable(*filter.player));
    filter.player = player.id;
  }
  const auto answer = [game, shelves = filter.shelves()](store::Sql& sql) {
    return protocol::to_json(explorer::answer(sql, game, shelves));
  };
  std::string json = co_await services_.store.database.read(answer);
  co_return http::json_response(200, std::move(json));
}

}  // namespace taflhall::server
