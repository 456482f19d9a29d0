#include "core/openings/book.hpp"

#include <random>

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

using openings::Book;

Game opened_with(const SharedRules& rules, std::string_view moves) {
  Game game(rules);
  for (const auto text : scan::split(moves, " ")) game.play(parse_move(text).value());
  return game;
}

std::int64_t key_after(const SharedRules& rules, std::string_view moves) {
  return Book(*rules).form_of(opened_with(rules, moves).position()).key();
}

Position image_of(const Position& position, openings::Symmetry symmetry) {
  const int size = position.board.size();
  Position image = position;
  image.board = Board(size);
  for (const Side side : both_sides) {
    position.board.pieces(side).for_each([&](Square square) {
      image.board.put(*position.board.at(square), symmetry.of(square, size));
    });
  }
  image.runner = symmetry.of(position.runner, size);
  return image;
}

TEST_CASE("in every variant, each image of a position has its key and its moves") {
  for (const SharedRules& rules : presets()) {
    INFO(rules->profile().id);
    const Book book(*rules);
    const int size = rules->profile().size();
    std::minstd_rand random(size);
    for (Game game(rules); game.ply() < 48 && !game.outcome();) {
      const MoveList moves = game.legal_moves();
      const Move move = moves[random() % moves.size()];
      const openings::Symmetry symmetry =
          openings::Symmetry::numbered(game.ply() % openings::Symmetry::count);
      const Position image = image_of(game.position(), symmetry);
      const auto form = book.form_of(game.position());
      REQUIRE(book.form_of(image).key() == form.key());
      REQUIRE(rules->count_moves(image) == std::ssize(moves));
      const auto in_image = book.form_of(image).moves_for(form.standard(move));
      REQUIRE(std::ranges::count(in_image, symmetry.of(move, size)) == 1);
      for (const Move same : in_image) REQUIRE(!rules->object_to(image, same));
      game.play(move);
    }
  }
}

TEST_CASE("a key tells variants, turns and hands apart, and not the order of moves") {
  const SharedRules hnefatafl = find_preset("hnefatafl");
  CHECK(key_after(hnefatafl, "d1-d3 f4-f3 h1-h2") == key_after(hnefatafl, "h1-h2 f4-f3 d1-d3"));
  CHECK(key_after(hnefatafl, "d1-d3") != key_after(hnefatafl, "d1-d2"));
  CHECK(key_after(hnefatafl, "") != key_after(find_preset("fetlar"), ""));
  CHECK(key_after(hnefatafl, "") != key_after(hnefatafl, "d1-d3 f4-f3 d3-d2 f3-f4 d2-d1"));

  const SharedRules fidchell = find_preset("fidchell");
  Position short_handed = fidchell->profile().start;
  --short_handed.hand[Side::two];
  CHECK(Book(*fidchell).form_of(short_handed).key() != key_after(fidchell, ""));
}

TEST_CASE("keys are as they are stored") {
  CHECK(key_after(find_preset("copenhagen"), "d1-d3") == 3350777182971419924);
  CHECK(key_after(find_preset("fidchell"), "b3") == 1572738491971947980);
}

TEST_CASE("moves are one only while the position and the board are both symmetrical") {
  const auto mirrors = [](const SharedRules& rules, std::string_view after, std::string_view move) {
    const auto form = Book(*rules).form_of(opened_with(rules, after).position());
    std::vector<std::string> texts;
    for (const Move same : form.moves_for(form.standard(parse_move(move).value())))
      texts.push_back(to_text(same));
    return scan::join(texts, " ");
  };
  CHECK(mirrors(small_tafl(), "", "b4-b5") == "d2-c2 d2-e2 b4-b3 b4-b5 f4-f3 f4-f5 d6-c6 d6-e6");
  CHECK(mirrors(small_tafl(), "d2-e2", "c4-c5") == "c4-c5");
  CHECK(mirrors(small_tafl("cor:g7,"), "", "b4-b5") == "d2-e2 b4-b5");
  CHECK(mirrors(find_preset("fidchell"), "", "g7") == "a1 g1 a7 g7");
}

TEST_CASE("a game visits a position once, and its last with no move") {
  const Game game = opened_with(find_preset("hnefatafl"), "d1-d2 f4-f3 d2-d1 f3-f4 h1-h3");
  const Book book(game.rules());
  const auto visits = book.visits(game.start(), openings::moves_of(game), 40);
  REQUIRE(visits.size() == 5);
  CHECK(visits.back().ply == 5);
  CHECK(!visits.back().next);
  CHECK(book.visits(game.start(), openings::moves_of(game), 2).size() == 2);
}

}  // namespace
}  // namespace taflhall::core::test
