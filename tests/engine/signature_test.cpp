#include "clients/engine/signature.hpp"

#include <doctest/doctest.h>

namespace taflhall::engine {
namespace {

TEST_CASE("the search visits the positions that it did") {
  constexpr std::uint64_t expected = 405150;
  INFO(
      "The search now behaves differently. If you only meant to tidy it or speed it up, that is a "
      "bug. If you meant it, show with build/bench/match that it plays no worse, and put the new "
      "number (`taflhall-engine signature`) in this test and in your commit's message.");
  CHECK(search_signature() == expected);
}

}  // namespace
}  // namespace taflhall::engine
