#include "server/http/address.hpp"

#include <doctest/doctest.h>

namespace taflhall::http {
namespace {

TEST_CASE("a request counts against the last address before the trusted proxies") {
  const std::array trusted{*AddressRange::parse("10.0.0.0/9"), *AddressRange::parse("::1")};
  const auto client = [&](std::string_view peer, std::string_view forwarded) {
    return client_of(peer, forwarded, trusted);
  };
  const std::string visitor = client("192.0.2.7", "");

  CHECK(client("192.0.2.7", "198.51.100.1") == visitor);
  CHECK(client("10.1.2.3", "192.0.2.7") == visitor);
  CHECK(client("::ffff:10.1.2.3", "198.51.100.1, 192.0.2.7:4711, 10.0.0.9") == visitor);
  CHECK(client("::1", "192.0.2.7") == visitor);
  CHECK(client("10.128.0.1", "192.0.2.7") != visitor);
  CHECK(client("10.1.2.3", "192.0.2.7, unknown") == client("10.1.2.3", ""));
  CHECK(client("192.0.2.8", "") != visitor);

  CHECK(client("::1", "[2001:db8::1]:80") == client("2001:db8::ffff", ""));
  CHECK(client("2001:db8:0:1::1", "") != client("2001:db8::1", ""));
}

TEST_CASE("a range that is not one is refused") {
  for (const auto* text :
       {"", "proxy", "10.0.0", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.0/8x"}) {
    CHECK_MESSAGE(!AddressRange::parse(text).has_value(), text);
  }
}

}  // namespace
}  // namespace taflhall::http
