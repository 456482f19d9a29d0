#include "core/perft.hpp"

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

TEST_CASE("perft: fidchell") { check_perft("fidchell", {49, 2'352, 110'544, 5'078'584}); }

}  // namespace
}  // namespace taflhall::core::test
