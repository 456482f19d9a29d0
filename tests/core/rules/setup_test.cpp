#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

std::string setup_fault(const SharedRules& rules, std::string_view turn, std::string_view otn,
                        std::uint8_t hand_one = 0, std::uint8_t hand_two = 0) {
  Position position = position_of(*rules, turn, otn);
  position.hand = {{hand_one, hand_two}};
  return fault_of(rules->check_setup(position));
}

TEST_CASE("each bad tafl set-up has its sentence") {
  const auto with = [](std::string_view otn, std::uint8_t hand = 0) {
    return setup_fault(small_tafl(), "attackers", otn, hand);
  };
  const std::string over = "That game is already over. ";
  CHECK(with("/1t5/7/7/3K3/7/7/7/").empty());
  CHECK(with("/1t5/7/7/7/7/7/7/") == "The position has no king.");
  CHECK(with("/1t5/7/7/3K3/7/7/7/", 1) == "This game has no pieces in hand.");
  CHECK(with("/t6/7/7/3K3/7/7/7/") == "A soldier may not stand on a1.");
  CHECK(with("/1t5/1K5/7/3T3/7/7/7/") == "A soldier may not stand on d4.");
  CHECK(with("/K6/1t5/7/7/7/7/7/") == over + "The defenders win: the king escaped.");
  CHECK(with("/1t5/tKt4/1t5/7/7/7/7/") == over + "The attackers win: the king was captured.");
  CHECK(with("/7/7/7/3K3/7/7/7/") == over + "The defenders win: the attackers had no move left.");
}

TEST_CASE("a king between three attackers and the throne may have walked there") {
  CHECK(setup_fault(small_tafl(), "attackers", "/7/3t3/2tKt2/7/7/7/7/").empty());
}

TEST_CASE("each bad Fidchell set-up has its sentence") {
  const auto rules = find_preset("fidchell");
  const std::string over = "That game is already over. ";
  CHECK(setup_fault(rules, "gold", "/GG3SS/7/7/7/7/7/7/").empty());
  CHECK(setup_fault(rules, "gold", "/GSG3S/7/7/7/7/7/7/") ==
        "The piece on b1 stands between two enemies.");
  CHECK(setup_fault(rules, "gold", "/7/7/7/7/7/7/7/", 8, 8) == "A hand holds 7 pieces at most.");
  CHECK(setup_fault(rules, "gold", "/GG5/7/7/7/7/7/7/") ==
        over + "Gold wins: silver lost every piece.");
  CHECK(setup_fault(rules, "gold", "/G5S/7/7/7/7/7/7/") ==
        over + "Draw: one piece each cannot capture.");
  CHECK(setup_fault(rules, "silver", "/SG5/G6/7/7/7/7/7/") ==
        over + "Gold wins: silver had no move left.");
}

TEST_CASE("Fidchell hands must fit the turn") {
  const auto with = [](std::string_view turn, std::uint8_t gold, std::uint8_t silver) {
    return setup_fault(find_preset("fidchell"), turn, "/GG3SS/7/7/7/7/7/7/", gold, silver);
  };
  const std::string misfit =
      "The hands do not fit the turn: they are equal when gold places, and silver holds one more "
      "when silver places.";
  CHECK(with("gold", 3, 3).empty());
  CHECK(with("silver", 0, 1).empty());
  CHECK(with("silver", 0, 0).empty());
  CHECK(with("gold", 0, 1) == misfit);
  CHECK(with("gold", 1, 0) == misfit);
  CHECK(with("silver", 3, 3) == misfit);
}

}  // namespace
}  // namespace taflhall::core::test
