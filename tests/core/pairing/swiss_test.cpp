#include "tests/core/pairing/competitions.hpp"

namespace taflhall::core::pairing::test {
namespace {

TEST_CASE("the top half of a score meets its bottom half") {
  Competition swiss = started(8, {Format::swiss});
  CHECK(shown(swiss.pairings) == "AE FB CG HD");
  finish_round(swiss);
  CHECK(shown(next_round(swiss)) == "AC DB EG HF");
}

TEST_CASE("the last of an odd score meets the best of the next") {
  Competition swiss = started(6, {Format::swiss});
  REQUIRE(shown(swiss.pairings) == "AD EB CF");
  finish_round(swiss);
  CHECK(shown(next_round(swiss)) == "BA DC FE");
}

TEST_CASE("leaders who have met are paired with the next score") {
  Competition swiss = started(4, {Format::swiss});
  REQUIRE(shown(swiss.pairings) == "AC DB");
  score(swiss, 0, draw(), draw());
  score(swiss, 1, nothing(), nothing());
  CHECK(shown(next_round(swiss)) == "AD BC");
}

TEST_CASE("the bye goes to the lowest player who has not had one") {
  Competition swiss = field_of(3, {.format = Format::swiss, .rounds = 3});
  play_out(swiss);
  CHECK(shown(swiss.pairings) == "AB C CA B BC A");
  CHECK(shown(standings(swiss)) == "1 A 6, 2 B 4, 3 C 2");
}

TEST_CASE("a late entrant starts from nothing, with a game rather than the bye") {
  Competition swiss = started(4, {Format::swiss});
  finish_round(swiss);
  swiss.entrants.emplace_back();
  CHECK(standings(swiss).back().entrant == E);
  CHECK(standings(swiss).back().halves == 0);
  CHECK(shown(next_round(swiss)) == "BA CE D");
  CHECK(planned_rounds(swiss) == 2);
}

TEST_CASE("a Swiss has as many rounds as suit the field, and no more than it allows") {
  const auto rounds = [](int entrants, int asked) {
    return planned_rounds(field_of(entrants, {.format = Format::swiss, .rounds = asked}));
  };
  CHECK(rounds(2, 0) == 1);
  CHECK(rounds(8, 0) == 3);
  CHECK(rounds(9, 0) == 4);
  CHECK(rounds(200, 0) == 8);
  CHECK(rounds(8, 5) == 5);
  CHECK(rounds(4, 15) == 3);
  CHECK(rounds(5, 15) == 5);
}

TEST_CASE("a Swiss ends early rather than repeat a meeting") {
  Competition swiss = started(4, {.format = Format::swiss, .rounds = 3});
  finish_round(swiss);
  withdraw(swiss, B);
  CHECK(shown(next_round(swiss)) == "AD C");
  withdraw(swiss, D);
  CHECK(next_round(swiss).empty());
  withdraw(swiss, C);
  CHECK(next_round(swiss).empty());
  CHECK(planned_rounds(swiss) == 1);
}

}  // namespace
}  // namespace taflhall::core::pairing::test
