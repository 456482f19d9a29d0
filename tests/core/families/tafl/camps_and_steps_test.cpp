#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

Game ashton(std::string_view turn, std::string_view otn) {
  const auto rules = find_preset("tablut-ashton");
  return {rules, position_of(*rules, turn, otn)};
}

std::size_t captures_of(Game game, std::string_view move) {
  play_all(game, move);
  return game.history().back().captures.size();
}

TEST_CASE(
    "Ashton: an attacker moves within his camp and enters no other, and none uses the throne") {
  const Game game = ashton("attackers", "/9/9/9/t8/2t6/9/2K6/9/1t7/");
  const auto says = [&](std::string_view move) {
    return refusal(game.rules(), game.position(), move);
  };
  CHECK(says("a4-a6") == "legal");
  CHECK(says("a4-a8") == "legal");
  CHECK(says("a4-h4") == "legal");
  CHECK(says("a4-i4") == "That piece may not stop on i4.");
  CHECK(says("b9-g9") == "That piece may not cross d9.");
  CHECK(says("c5-f5") == "That piece may not cross e5.");
  const Game king = ashton("defenders", "/9/9/9/t8/2K6/9/9/9/9/");
  CHECK(refusal(king.rules(), king.position(), "c5-e5") == "That piece may not stop on e5.");
}

TEST_CASE("Ashton: camps and the throne are anvils, but not a camp's middle against an attacker") {
  CHECK(captures_of(ashton("defenders", "/9/3t5/2T6/9/9/9/2K6/9/9/"), "c3-c2") == 1);
  CHECK(captures_of(ashton("attackers", "/9/3T5/2t6/9/9/9/2K6/9/9/"), "c3-c2") == 1);
  CHECK(captures_of(ashton("defenders", "/9/4t4/2T6/9/9/9/2K6/9/9/"), "c3-e3") == 0);
  CHECK(captures_of(ashton("attackers", "/9/9/2t6/4T4/4K4/9/9/9/9/"), "c3-e3") == 1);

  Game game = ashton("attackers", "/9/3K5/2t6/9/9/9/2T6/9/9/");
  play_all(game, "c3-c2");
  CHECK(verdict_of(game) == "The attackers win: the king was captured.");
}

TEST_CASE("Ashton: the second occurrence of a position is a draw") {
  Game game(find_preset("tablut-ashton"));
  play_all(game, "e3-d3 d1-c1 d3-c3 c1-b1 c3-d3 b1-c1");
  CHECK(verdict_of(game) == "Draw: the same position came up twice.");
}

TEST_CASE("speed limits hold for all, for a side or for a kind of piece") {
  const auto says = [](const std::string& limits, std::string_view turn, std::string_view move) {
    const auto rules = small_tafl("spd:" + limits);
    return refusal(*rules, position_of(*rules, turn, "/7/t6/T6/7/K6/7/7/"), move);
  };
  CHECK(says("2", "attackers", "a2-c2") == "legal");
  CHECK(says("2", "attackers", "a2-d2") == "d2 is too far for that piece.");
  CHECK(says("-1,1", "attackers", "a2-g2") == "legal");
  CHECK(says("-1,1", "defenders", "a3-c3") == "c3 is too far for that piece.");
  const std::string slow_king = "-1,-1,-1,-1,-1,-1,-1,1";
  CHECK(says(slow_king, "defenders", "a3-g3") == "legal");
  CHECK(says(slow_king, "defenders", "a5-a7") == "a7 is too far for that piece.");
}

TEST_CASE("options that can have no effect leave a rules string as it was") {
  CHECK(small_tafl("nj:n cj:c mj:j spd:6 afor: aforh:t cenp:tTK cenh:tcnk")->rules_string() ==
        small_tafl()->rules_string());
}

TEST_CASE("Magpie's king is captured on an edge") {
  const auto rules = find_preset("magpie");
  Game game(rules, position_of(*rules, "attackers", "/2tKt2/t6/7/7/T6/7/7/"));
  play_all(game, "a2-d2");
  CHECK(verdict_of(game) == "The attackers win: the king was captured.");
}

}  // namespace
}  // namespace taflhall::core::test
