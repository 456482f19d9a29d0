#include "tests/core/pairing/competitions.hpp"

namespace taflhall::core::pairing::test {
namespace {

TEST_CASE("a field of none or one has standings and no round") {
  for (const Format format : {Format::round_robin, Format::swiss, Format::knockout}) {
    for (const int entrants : {0, 1}) {
      const Competition competition = field_of(entrants, {.format = format, .groups = 2});
      CHECK(shown(standings(competition)) == (entrants == 0 ? "" : "1 A 0"));
      CHECK(is_round_over(competition));
      CHECK(next_round(competition).empty());
      CHECK(planned_rounds(competition) == 0);
      CHECK(group_tables(competition).empty());
    }
  }
}

TEST_CASE("before any pairing everyone is level, in the order of the seeds") {
  for (const Format format : {Format::round_robin, Format::swiss, Format::knockout}) {
    CHECK(shown(standings(field_of(3, {format}))) == "1 A 0, 1 B 0, 1 C 0");
  }
}

TEST_CASE("a game counts as soon as it has a score, even of nothing") {
  Competition table = started(2, {Format::round_robin});
  table.pairings[0].legs[0].score = loss();
  CHECK(shown(standings(table)) == "1 B 1, 2 A 0");
  CHECK(standings(table)[0].played == 1);
  CHECK_FALSE(is_round_over(table));
  table.pairings[0].legs[1].score = nothing();
  CHECK(shown(standings(table)) == "1 B 1, 2 A 0");
  CHECK(standings(table)[0].played == 2);
  CHECK(is_round_over(table));
}

TEST_CASE("head-to-head comes before the shortest win") {
  Competition table = field_of(3, {Format::round_robin});
  meet(table, A, B, draw(), loss(60));
  meet(table, A, C, win(10), win(10));
  meet(table, B, C, win(50), loss(40));
  CHECK(shown(standings(table)) == "1 B 2.5 (head_to_head 1.5:0.5), 2 A 2.5, 3 C 1");
}

TEST_CASE("head-to-head is applied again to those whom it leaves level") {
  Competition table = field_of(4, {Format::round_robin});
  meet(table, A, B, draw(), loss());
  meet(table, A, C, win(), win());
  meet(table, B, C, win(), loss());
  meet(table, A, D, draw(), nothing());
  meet(table, B, D, draw(), nothing());
  meet(table, C, D, win(), win());
  CHECK(shown(standings(table)) ==
        "1 B 3 (head_to_head 1.5:0.5), 2 A 3 (head_to_head 2.5:1), 3 C 3, 4 D 1");
}

TEST_CASE("Sonneborn-Berger favours points taken from the strong") {
  Competition table = field_of(4, {Format::round_robin});
  meet(table, A, B, win(10), loss(50));
  meet(table, A, C, loss(), loss());
  meet(table, A, D, win(), win());
  meet(table, B, C, draw(), draw());
  meet(table, B, D, draw(), draw());
  meet(table, C, D, win(), win());
  // B: 1 of A's 3, 1 of C's 5 and 1 of D's 1. A: 1 of B's 3 and 2 of D's 1.
  CHECK(shown(standings(table)) == "1 C 5, 2 B 3 (sonneborn_berger 9:5), 3 A 3, 4 D 1");
  CHECK_FALSE(standings(table)[0].buchholz);
}

TEST_CASE("the shortest win comes last") {
  const auto table_after = [](Score one, Score two) {
    Competition table = field_of(2, {Format::round_robin});
    meet(table, A, B, one, two);
    return shown(standings(table));
  };
  CHECK(table_after(win(41), loss(30)) == "1 B 1 (shortest_win 30:41), 2 A 1");
  CHECK(table_after(by_forfeit(win(1)), loss(30)) == "1 B 1 (shortest_win 30), 2 A 1");
  CHECK(table_after(win(), loss(30)) == "1 B 1 (shortest_win 30), 2 A 1");
  CHECK(table_after(win(30), loss(30)) == "1 A 1, 1 B 1");
}

TEST_CASE("a shared rank leaves a gap, and its last row explains the step down") {
  Competition table = field_of(3, {Format::round_robin});
  meet(table, A, B, win(40), loss(20));
  meet(table, B, C, win(25), loss(20));
  meet(table, C, A, win(33), loss(31));
  CHECK(shown(standings(table)) == "1 B 2, 1 C 2 (shortest_win 20:31), 3 A 2");
}

TEST_CASE("a Swiss puts Buchholz before head-to-head") {
  Competition swiss = field_of(4, {Format::swiss});
  meet(swiss, A, B, win(), draw());
  meet(swiss, C, D, win(), win());
  meet(swiss, A, D, draw(), loss());
  meet(swiss, B, C, win(), draw());
  // B met A and C, who have 2 and 2.5. A met B and D, who have 2 and 1.5.
  CHECK(shown(standings(swiss)) == "1 C 2.5, 2 B 2 (buchholz 4.5:3.5), 3 A 2, 4 D 1.5");
}

TEST_CASE("a Swiss uses head-to-head only if all the tied have met") {
  Competition swiss = field_of(4, {Format::swiss});
  meet(swiss, A, B, draw(), loss(50));
  SUBCASE("two who have") {
    meet(swiss, C, D, draw(), draw());
    meet(swiss, A, C, win(), draw());
    meet(swiss, B, D, draw(), nothing());
    CHECK(shown(standings(swiss)) == "1 B 2 (head_to_head 1.5:0.5), 2 A 2, 3 C 1.5, 3 D 1.5");
  }
  SUBCASE("four who have not") {
    meet(swiss, C, D, draw(), loss(30));
    meet(swiss, A, D, win(20), draw());
    meet(swiss, C, B, win(40), draw());
    CHECK(shown(standings(swiss)) ==
          "1 A 2 (shortest_win 20:30), 2 D 2 (shortest_win 30:40), "
          "3 C 2 (shortest_win 40:50), 4 B 2");
  }
}

TEST_CASE("a bye is two wins against one's own score, and a forfeit is a game") {
  Competition swiss = field_of(3, {Format::swiss});
  meet(swiss, A, B, by_forfeit(win()), draw());
  add_pairing(swiss, {.round = 1, .first = C});
  const auto rows = standings(swiss);
  REQUIRE(shown(rows) == "1 C 2, 2 A 1.5, 3 B 0.5");
  CHECK(rows[0].played == 0);
  CHECK(rows[0].buchholz == 2);
  CHECK(rows[0].sonneborn_berger == 4);
  CHECK(rows[1].buchholz == 0.5);
  CHECK(rows[1].sonneborn_berger == 0.75);
}

}  // namespace
}  // namespace taflhall::core::pairing::test
