#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

std::string custom_fault(const std::string& keys) {
  return fault_of(find_variant("dim:5 start:/1t3/5/2K2/5/5/ " + keys));
}

std::size_t taken_by(const std::string& options, std::string_view position, std::string_view move) {
  const auto rules = small_tafl(options);
  Game game(rules, position_of(*rules, "attackers", position));
  play_all(game, move);
  return game.history().back().captures.size();
}

TEST_CASE("what cannot be played is refused by name") {
  CHECK(fault_of(find_variant("dim:5 start:/1t3/5/1MK2/5/5/")) ==
        R"(taflhall cannot play mercenaries ("M").)");
  CHECK(fault_of(find_variant("dim:5 start:/1g3/5/2K2/5/5/")) ==
        R"(taflhall cannot play guards ("g").)");
  CHECK(custom_fault("starti:/5/5/2K2/5/1t3/") == R"(The rules need either "start" or "starti".)");
  CHECK(custom_fault("name:a\x1B[2J").starts_with("The rules' name may be"));
}

TEST_CASE("a key with no effect on the pieces present is accepted") {
  CHECK(custom_fault("nj:c cj:j mj:r gj:n kj:n ber:n afor: dfor: aforh:TK dforre:t spd:-1 ks:y")
            .empty());
  CHECK(custom_fault("spd:-1,1,1,1,1,-1,2,2,-1,2 cenh:tcnkm").empty());
  CHECK(custom_fault("spd:-1,0,0,0,-1,0,0,-1 nj: cj:y aforh:? dforre:-").empty());
  CHECK(!custom_fault("afor:a2 aforh:?").empty());
}

TEST_CASE("a preset is known by its rules under any name, and a board may be 19x19") {
  CHECK(checked_value(
            find_variant(
                "dim:7 name:Mine xtfr:a xks:t cenhe:Tt starti:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"))
            ->profile()
            .id == "brandubh");
  std::string ranks = "/1t17/";
  for (int rank = 2; rank < 19; ++rank) ranks += "19/";
  Game game(checked_value(find_variant("dim:19 start:" + ranks + "1K17/")));
  CHECK(game.profile().id == "custom");
  play_all(game, "b1-r1 b19-s19");
  CHECK(verdict_of(game) == "The defenders win: the king escaped.");
}

TEST_CASE("the shieldwall's options") {
  constexpr std::string_view against_corner = "/1TT4/1tt4/3t3/7/5K1/7/7/";
  CHECK(taken_by("sw:s", against_corner, "d3-d1") == 2);
  CHECK(taken_by("sw:w", against_corner, "d3-d1") == 0);
  constexpr std::string_view open_inland = "/1tTTt2/2t4/3t3/7/5K1/7/7/";
  CHECK(taken_by("sw:w swf:n", open_inland, "d3-d2") == 2);
  CHECK(taken_by("sw:w", open_inland, "d3-d2") == 0);
}

TEST_CASE("Linnaean capture needs the king besieged on three sides") {
  CHECK(taken_by("linc:y", "/7/t6/3T3/2tKt2/3t3/7/7/", "a2-d2") == 1);
  CHECK(taken_by("linc:n", "/7/t6/3T3/2tKt2/3t3/7/7/", "a2-d2") == 0);
  CHECK(taken_by("linc:y", "/7/t6/3T3/2tK3/3t3/7/7/", "a2-d2") == 0);
}

}  // namespace
}  // namespace taflhall::core::test
