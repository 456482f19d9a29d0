#include "server/time/running_clock.hpp"

#include <doctest/doctest.h>

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a long gap between two looks at the clock is left out, and short ones are not") {
  StallFilter stalls(10s);
  CHECK(stalls.filter(10'100ms) == 10'100ms);
  CHECK(stalls.filter(10'599ms) == 10'599ms);
  CHECK(stalls.filter(16'599ms) == 10'699ms);
  CHECK(stalls.filter(16'600ms) == 10'700ms);
  CHECK(stalls.missed() == 5'900ms);
}

}  // namespace
}  // namespace taflhall::testing
