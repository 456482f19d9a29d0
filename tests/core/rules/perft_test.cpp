#include "core/rules/perft.hpp"

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

void check_perft(std::string_view id, std::initializer_list<std::uint64_t> leaves_from_depth_one) {
  const auto rules = find_preset(id);
  int depth = 0;
  for (const std::uint64_t leaves : leaves_from_depth_one) {
    ++depth;
    CAPTURE(depth);
    CHECK(perft(*rules, rules->profile().start, depth) == leaves);
  }
}

TEST_CASE("perft: hnefatafl") { check_perft("hnefatafl", {116, 6'788, 806'344}); }

TEST_CASE("perft: the rest of the tafl family") {
  check_perft("fetlar", {116, 6'788, 806'344});
  check_perft("copenhagen", {116, 6'788, 806'344});  // depth 4 is in e2e/server/records.test.js
  check_perft("brandubh", {40, 960, 39'512, 1'007'392});
  check_perft("tablut", {56, 4'408, 251'856});
  check_perft("tawlbwrdd", {56, 7'504, 443'264});
  check_perft("tablut-attackers-first", {80, 4'400});
  check_perft("tawlbwrdd-attackers-first", {136, 7'620});
  check_perft("tablut-ashton", {56, 4'408, 248'456});
  check_perft("sea-battle", {116, 3'164, 353'688});
  check_perft("berserk", {116, 6'792, 807'870});
  check_perft("magpie", {40, 960, 39'512});
  check_perft("ard-ri", {8, 176, 1'736});
  check_perft("alea-evangelii", {580, 107'492});
}

TEST_CASE("perft: fidchell") { check_perft("fidchell", {49, 2'352, 110'544, 5'078'584}); }

}  // namespace
}  // namespace taflhall::core::test
