#include "tests/core/pairing/competitions.hpp"

namespace taflhall::core::pairing::test {
namespace {

/// As in "A points", or "open" if that pairing does not decide its match.
std::string verdict(const Competition& cup, int pairing) {
  constexpr std::array ways{" points", " shortest_win", " seed", " bye", " withdrawal"};
  const auto result = match_results(cup).at(pairing);
  if (!result) return "open";
  return letter(result->winner) + std::string(ways.at(static_cast<int>(result->by)));
}

Competition match_of(Score one, Score two) {
  Competition cup = started(2, {Format::knockout});
  score(cup, 0, one, two);
  return cup;
}

TEST_CASE("the best seeds meet last, and have the byes") {
  Competition eight = field_of(8, {Format::knockout});
  play_out(eight);
  CHECK(shown(eight.pairings) == "AH DE BG CF AD BC AB");

  const Competition five = started(5, {Format::knockout});
  CHECK(shown(five.pairings) == "A DE B C");
  CHECK(verdict(five, 0) == "A bye");
  CHECK(verdict(five, 1) == "open");
  CHECK(planned_rounds(five) == 3);
}

TEST_CASE("a match goes to points, and then to the shorter win") {
  CHECK(verdict(match_of(draw(), loss(90)), 0) == "B points");
  CHECK(verdict(match_of(win(31), loss(30)), 0) == "B shortest_win");
  CHECK(is_round_over(match_of(win(31), loss(30))));
}

TEST_CASE("giving up a game unplayed is no way round the shorter win") {
  CHECK(verdict(match_of(win(2), loss(0)), 0) == "B shortest_win");
  CHECK(verdict(match_of(win(2), by_forfeit(loss(9))), 0) == "B shortest_win");
}

TEST_CASE("a match that neither decides needs a further pair") {
  for (const Competition& cup :
       {match_of(draw(), draw()), match_of(win(30), loss(30)), match_of(win(30), loss()),
        match_of(win(0), by_forfeit(loss(1))), match_of(nothing(), nothing())}) {
    CHECK(verdict(cup, 0) == "open");
    CHECK(shown(deciders_due(cup)) == "AB");
    CHECK_FALSE(is_round_over(cup));
  }
}

TEST_CASE("the further pair goes to points, its own shorter win, and then the seed") {
  Competition cup = match_of(win(10), loss());
  add_all(cup, deciders_due(cup));
  CHECK(deciders_due(cup).empty());
  CHECK_FALSE(is_round_over(cup));

  score(cup, 1, loss(), draw());
  CHECK(verdict(cup, 1) == "B points");
  score(cup, 1, win(50), loss(40));
  CHECK(verdict(cup, 1) == "B shortest_win");
  score(cup, 1, draw(), draw());
  CHECK(verdict(cup, 1) == "A seed");
  CHECK(verdict(cup, 0) == "open");
  CHECK(is_round_over(cup));
}

TEST_CASE("a further pair does not wait for the round, and seals what it follows from") {
  Competition cup = started(4, {Format::knockout});
  score(cup, 1, draw(), draw());
  CHECK_FALSE(is_sealed(cup, 1));
  add_all(cup, deciders_due(cup));
  REQUIRE(shown(cup.pairings) == "AD BC BC");
  CHECK(cup.pairings[2].slot == 1);
  CHECK(is_sealed(cup, 1));

  score(cup, 2, loss(), loss());
  finish_round(cup);
  CHECK_FALSE(is_sealed(cup, 0));
  CHECK_FALSE(is_sealed(cup, 2));
  CHECK(shown(next_round(cup)) == "AC");

  play_out(cup);
  CHECK(is_sealed(cup, 0));
  CHECK(is_sealed(cup, 2));
  CHECK_FALSE(is_sealed(cup, 3));
}

TEST_CASE("a winner who withdraws gives way only until the next round is paired") {
  Competition cup = started(4, {Format::knockout});
  finish_round(cup);
  withdraw(cup, A);
  withdraw(cup, C);
  CHECK(verdict(cup, 0) == "D withdrawal");
  CHECK(verdict(cup, 1) == "B points");

  pair_round(cup);
  withdraw(cup, D);
  withdraw(cup, A);
  CHECK(verdict(cup, 0) == "D withdrawal");
  CHECK(verdict(cup, 2) == "B withdrawal");
}

TEST_CASE("of two who withdraw, the seed goes on without a further pair, and forfeits") {
  Competition cup = started(4, {Format::knockout});
  score(cup, 0, draw(), draw());
  withdraw(cup, A);
  withdraw(cup, D);
  CHECK(verdict(cup, 0) == "A seed");
  play_out(cup);
  CHECK(verdict(cup, 2) == "B withdrawal");
}

TEST_CASE("a knockout ranks by how far each came") {
  Competition cup = started(6, {Format::knockout});
  REQUIRE(shown(cup.pairings) == "A DE B CF");
  score(cup, 1, loss(), draw());
  CHECK(shown(standings(cup)) == "1 E 1.5, 1 A 0, 1 B 0, 4 C 0, 4 F 0, 6 D 0.5");
  play_out(cup);
  CHECK(shown(standings(cup)) == "1 A 4, 2 B 2, 3 C 2, 3 E 1.5, 5 D 0.5, 5 F 0");
}

}  // namespace
}  // namespace taflhall::core::pairing::test
