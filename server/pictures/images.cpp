#include "server/pictures/images.hpp"

#include "core/notation/scan.hpp"
#include "server/http/pages.hpp"
#include "server/pictures/caption.hpp"
#include "server/pictures/drawing/board.hpp"
#include "server/pictures/drawing/raster.hpp"
#include "server/pictures/drawing/svg.hpp"

namespace taflhall::server {
namespace {

/// Even a finished game is not kept for long, since a name may be removed or the club closed.
const char* caching_of(const GameState& state, protocol::Access access) {
  const bool is_public = !state.is_private && access != protocol::Access::members;
  if (!is_public) return "private, no-cache";
  return state.outcome ? "public, max-age=600" : "no-cache";
}

std::string title_of(const GameState& state, int ply) {
  const Caption caption = caption_of(state, ply);
  return words::english(
      {"preview.picture", {{"title", caption.title}, {"description", caption.description}}});
}

}  // namespace

Images::Images(Services& services, http::Routes& routes, Rooms& rooms)
    : services_(services), rooms_(rooms) {
  routes.get("/api/games/*.svg", std::bind_front(&Images::show, this, Format::svg));
  routes.get("/api/games/*.png", std::bind_front(&Images::show, this, Format::png));
}

Task<net::HttpResponse> Images::show(Format format, const http::Request& request) {
  GameState state = co_await rooms_.copy_of(request.wildcard, request.actor);
  core::Game& game = *state.game;
  const int ply = ply_asked_for(request.query, game).value_or(game.ply());
  const std::string title = title_of(state, ply);
  net::HttpResponse response{
      .headers = {{"Cache-Control", caching_of(state, services_.site.access)},
                  {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"},
                  {"X-Content-Type-Options", "nosniff"}}};
  if (state.is_private) response.headers.emplace_back("X-Robots-Tag", "noindex");

  const auto draw = [&] {
    game.take_back_to(ply);
    const drawing::Drawing board = drawing::draw_board(game);
    std::string svg = drawing::to_svg(board, pixels, title);
    // The SVG stands for the PNG too, which costs far more to make.
    if (!http::needs_body(response, http::version_of(svg), request.header("if-none-match")))
      return std::move(response);
    const bool is_svg = format == Format::svg;
    response.content_type = is_svg ? "image/svg+xml" : "image/png";
    response.body = is_svg ? std::move(svg) : drawing::to_png(drawing::rasterise(board, pixels));
    return std::move(response);
  };
  co_return co_await services_.work.run(request.actor.address, draw);
}

std::optional<int> ply_asked_for(const http::Query& query, const core::Game& game) {
  const auto text = query.find("ply");
  if (!text) return std::nullopt;
  std::string_view rest = *text;
  const auto ply = core::scan::take_number(rest);
  if (!ply || !rest.empty() || *ply > game.ply())
    throw Refusal(ErrorCode::bad_request, {"error.ply_beyond_game", {{"most", game.ply()}}});
  return ply;
}

}  // namespace taflhall::server
