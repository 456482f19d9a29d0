#include "tests/core/pairing/competitions.hpp"

namespace taflhall::core::pairing::test {
namespace {

Terms in_groups(int groups, int advancing) {
  return {.groups = groups, .advancing = advancing, .plays_stage_at_once = true};
}

std::string members_of_groups(const Competition& competition) {
  std::string text;
  for (const Table& table : group_tables(competition)) {
    if (!text.empty()) text += ' ';
    for (const Standing& row : table.rows) text += letter(row.entrant);
  }
  return text;
}

TEST_CASE("a round robin goes round the circle, and an odd player sits out") {
  Competition four = field_of(4, {Format::round_robin});
  CHECK(shown(next_round(four)) == "AD BC");
  play_out(four);
  CHECK(shown(four.pairings) == "AD BC DB CA CD AB");

  Competition three = field_of(3, {Format::round_robin});
  play_out(three);
  CHECK(shown(three.pairings) == "BC CA AB");
  CHECK(present_round(three) == 3);
}

TEST_CASE("a stage that is played at once keeps its round numbers") {
  const Competition table = started(4, {.plays_stage_at_once = true});
  CHECK(shown(table.pairings) == "AD BC DB CA CD AB");
  CHECK(table.pairings[3].round == 2);
  CHECK(present_round(table) == 3);
}

TEST_CASE("a withdrawal forfeits every game but one that is under way") {
  Competition table = started(3, {Format::round_robin});
  table.pairings[0].legs[0].is_under_way = true;
  withdraw(table, B);
  CHECK_FALSE(table.pairings[0].legs[0].score);
  CHECK(table.pairings[0].legs[1].score == by_forfeit(loss()));
  CHECK(next_round(table).empty());

  withdraw(table, A);
  play_out(table);
  REQUIRE(shown(table.pairings) == "BC CA AB");
  CHECK(table.pairings[1].legs[0].score == by_forfeit(win()));
  CHECK(table.pairings[2].legs[0].score == by_forfeit(nothing()));
  CHECK(shown(standings(table)) == "1 C 3, 2 B 1, 3 A 0");
}

TEST_CASE("groups are dealt there and back") {
  CHECK(members_of_groups(field_of(8, in_groups(2, 2))) == "ADEH BCFG");
  CHECK(members_of_groups(field_of(11, in_groups(3, 2))) == "AFG BEHK CDIJ");
}

TEST_CASE("each group has more players than go on from it") {
  CHECK(group_count(field_of(12, in_groups(4, 2))) == 4);
  CHECK(group_count(field_of(11, in_groups(4, 2))) == 3);
  CHECK(group_count(field_of(5, in_groups(4, 2))) == 1);
  CHECK(group_count(field_of(12, {.format = Format::swiss, .groups = 4})) == 1);
  CHECK(group_tables(field_of(5, in_groups(4, 2))).empty());
}

TEST_CASE("the final starts from nothing, and its players head the standings") {
  Competition cup = started(6, in_groups(2, 1));
  CHECK(planned_rounds(cup) == 4);
  finish_round(cup);
  CHECK(group_tables(cup).size() == 2);
  CHECK_FALSE(is_sealed(cup, 0));

  pair_round(cup);
  REQUIRE(shown({cup.pairings.back()}) == "AB");
  CHECK(cup.pairings.back().round == 4);
  CHECK(is_sealed(cup, 0));
  CHECK_FALSE(is_sealed(cup, 6));

  score(cup, 6, win(50), loss(30));
  const auto tables = group_tables(cup);
  REQUIRE(tables.size() == 3);
  CHECK(shown(tables[0].rows) == "1 A* 4, 2 D 2, 3 E 0");
  CHECK(tables[2].group == 0);
  CHECK(shown(tables[2].rows) == "1 B 1 (shortest_win 30:50), 2 A 1");
  CHECK(shown(standings(cup)) == "1 B 5 (shortest_win 30:50), 2 A 5, 3 C 2, 3 D 2, 5 E 0, 5 F 0");
  CHECK(next_round(cup).empty());
}

TEST_CASE("a tie at the cut goes to the seed, once the group is played out") {
  Competition cup = started(6, in_groups(2, 2));
  CHECK(shown(group_tables(cup)[0].rows) == "1 A* 0, 1 D* 0, 1 E 0");
  finish_round(cup, all_draw);
  CHECK(shown(group_tables(cup)[0].rows) == "1 A* 2 (seed 1:4), 2 D* 2 (seed 4:5), 3 E 2");
}

TEST_CASE("the next player goes on in place of one who has withdrawn") {
  Competition cup = started(6, in_groups(2, 1));
  finish_round(cup);
  withdraw(cup, A);
  CHECK(shown(group_tables(cup)[0].rows) == "1 A 4, 2 D* 2, 3 E 0");
  CHECK(shown(next_round(cup)) == "BD");
}

TEST_CASE("a finalist who withdraws while sitting out is not replaced") {
  Competition cup = field_of(6, {.groups = 3, .advancing = 1});
  pair_round(cup);
  finish_round(cup);
  pair_round(cup);
  withdraw(cup, A);
  play_out(cup);
  CHECK(shown(cup.pairings) == "AF BE CD BC CA AB");
  CHECK(shown(group_tables(cup).back().rows) == "1 B 4, 2 C 2, 3 A 0");
}

TEST_CASE("the only player left after the groups wins without a final") {
  Competition cup = started(4, in_groups(2, 1));
  finish_round(cup);
  for (const int entrant : {A, B, C}) withdraw(cup, entrant);
  CHECK(next_round(cup).empty());
  CHECK(shown(standings(cup)) == "1 D 0, 2 A 2, 2 B 2, 4 C 0");
}

TEST_CASE("a single table or a Swiss is never sealed") {
  for (const Format format : {Format::round_robin, Format::swiss}) {
    Competition competition = field_of(4, {format});
    play_out(competition);
    CHECK_FALSE(is_sealed(competition, 0));
  }
}

}  // namespace
}  // namespace taflhall::core::pairing::test
