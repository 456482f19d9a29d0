#include "server/net/text_header.hpp"

#include <vector>

#include <doctest/doctest.h>

namespace taflhall::testing {
namespace {

TEST_CASE("a text frame's length takes the fewest bytes that hold it") {
  using Bytes = std::vector<std::uint8_t>;
  const auto header_for = [](std::uint64_t length) {
    const net::TextHeader header(length);
    return Bytes(header.bytes().begin(), header.bytes().end());
  };
  CHECK(header_for(0) == Bytes{0x81, 0});
  CHECK(header_for(125) == Bytes{0x81, 125});
  CHECK(header_for(126) == Bytes{0x81, 126, 0, 126});
  CHECK(header_for(65'535) == Bytes{0x81, 126, 0xFF, 0xFF});
  CHECK(header_for(65'536) == Bytes{0x81, 127, 0, 0, 0, 0, 0, 1, 0, 0});
}

}  // namespace
}  // namespace taflhall::testing
