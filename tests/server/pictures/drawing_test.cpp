#include <doctest/doctest.h>

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "server/pictures/drawing/board.hpp"
#include "server/pictures/drawing/raster.hpp"
#include "server/pictures/drawing/surfaces.hpp"
#include "server/pictures/drawing/svg.hpp"

namespace taflhall::drawing {
namespace {

/// A game's picture, in which to look at squares.
class Rendering {
 public:
  explicit Rendering(const core::Game& game)
      : size_(game.profile().size()), board_(draw_board(game)), raster_(rasterise(board_, 240)) {}

  /// From 0 to 255, at the square's centre or so many hundredths of it up and to the left.
  [[nodiscard]] int red_of(core::Square square, int inset = 0) const {
    const Place centre = centre_of(square, size_);
    const auto pixel = [&](double at) {
      return static_cast<std::size_t>((at - inset + board_.margin) * raster_.side /
                                      board_.extent());
    };
    return raster_.bytes.at((pixel(centre.y) * raster_.side + pixel(centre.x)) * Raster::channels);
  }

 private:
  int size_;
  Drawing board_;
  Raster raster_;
};

core::Square square_named(std::string_view name) { return core::parse_square(name).value(); }

TEST_CASE("a picture has each piece on its square, and marks both ends of the last move") {
  core::Game game(core::find_preset("hnefatafl"));
  const Rendering before(game);
  game.play(core::parse_move("d1-d3").value());
  const Rendering after(game);

  CHECK(before.red_of(square_named("d1"), 20) < 90);  // a dark attacker
  CHECK(before.red_of(square_named("f4")) > 170);     // a pale defender
  CHECK(after.red_of(square_named("d3"), 20) < 90);
  CHECK(after.red_of(square_named("d1"), 20) > 140);
  for (const auto* name : {"d1", "d3"})
    CHECK(after.red_of(square_named(name), 38) > before.red_of(square_named(name), 38) + 30);
  for (const auto* name : {"d2", "d9", "d11", "h1"})
    CHECK(after.red_of(square_named(name), 38) == before.red_of(square_named(name), 38));
}

TEST_CASE("every variant's picture shows its first move") {
  for (const core::SharedRules& rules : core::presets()) {
    CAPTURE(rules->profile().id);
    core::Game game(rules);
    const core::Move move = game.legal_moves().back();
    const Rendering before(game);
    game.play(move);
    const Rendering after(game);
    // At one point, a piece may be as red as the slate.
    int change = 0;
    for (const int inset : {-15, 0, 15})
      change += std::abs(after.red_of(move.to, inset) - before.red_of(move.to, inset));
    CHECK(change > 30);
  }
}

TEST_CASE("officers are as dark or as pale as their soldiers, and camps are tinted") {
  const auto rules = core::find_variant("dim:7 afor:b6 dfor:f6 start:/7/1tcn3/7/3K3/1TCN3/7/7/");
  const core::Game game(rules.value());
  const Rendering picture(game);
  for (const auto* name : {"b2", "c2", "d2", "b5", "c5", "d5"}) {
    const int body = picture.red_of(square_named(name), name[0] == 'd' ? 0 : 22);
    CHECK((name[1] == '2' ? body < 120 : body > 150));
  }
  // A shield has shoulders where a round piece has none.
  for (const auto& [commander, soldier] : {std::pair{"c2", "b2"}, std::pair{"c5", "b5"}})
    CHECK(std::abs(picture.red_of(square_named(commander), 29) -
                   picture.red_of(square_named(soldier), 29)) > 20);
  const int plain = picture.red_of(square_named("d6"), 40);
  CHECK(picture.red_of(square_named("b6"), 40) > plain + 20);
  CHECK(picture.red_of(square_named("f6"), 40) < plain - 10);
}

TEST_CASE("a record that plays on past a repetition is drawn at a later move") {
  core::Game game(core::find_preset("hnefatafl"));
  for (int round = 0; round < 4; ++round) {
    for (const auto* move : {"d1-d2", "f4-f3", "d2-d1", "f3-f4"}) {
      game.overlook_repetition();
      game.play(core::parse_move(move).value());
    }
  }
  game.take_back_to(13);
  CHECK(Rendering(game).red_of(square_named("d2"), 20) < 90);
}

TEST_CASE("an SVG has no text but its title, which stays text") {
  const core::Game game(core::find_preset("fidchell"));
  const std::string svg = to_svg(draw_board(game), 300, "</title><script>&\"\x01");
  CHECK(svg.find("<title>&lt;/title&gt;&lt;script&gt;&amp;&quot;\uFFFD</title>") != svg.npos);
  CHECK(svg.find(R"(width="300" height="300" viewBox="-60 -60 820 820")") != svg.npos);
  CHECK(svg.find("<text") == svg.npos);
}

}  // namespace
}  // namespace taflhall::drawing
