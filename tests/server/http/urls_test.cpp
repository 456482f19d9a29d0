#include <doctest/doctest.h>

#include "server/http/origin.hpp"
#include "server/http/query.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::http {

namespace {

TEST_CASE("a query is decoded as programs and forms write it") {
  CHECK(Query("variant=dim%3A7%20start%3A%2Ft%2F").find("variant") == "dim:7 start:/t/");
  CHECK(Query("a=1&variant=dim:7+name:a%2Bb&variant=x").find("variant") == "dim:7 name:a+b");
  CHECK(Query("utm=[a|b]&%6cimit=5").find("limit") == "5");
  CHECK(Query("limit").find("limit") == "");
  CHECK(!Query("").find("limit"));
  CHECK(Query("share=100%&limit=5").find("limit") == "5");
  CHECK_THROWS_AS(static_cast<void>(Query("limit=5%").find("limit")), server::Refusal);
}

TEST_CASE("an origin is a scheme, a host and a port") {
  CHECK(parse_origin("HTTPS://Club.Example:443") == "https://club.example");
  CHECK(parse_origin("http://[::1]:8080") == "http://[::1]:8080");
  for (const auto* text : {"null", "club.example", "ftp://club.example", "https://", "https://a/b"})
    CHECK_MESSAGE(!parse_origin(text), text);
}

TEST_CASE("a page is the site's own if its host is, with or without the port") {
  CHECK(is_served_from("https://club.example:8443", "CLUB.example"));
  CHECK(is_served_from("https://club.example", "club.example:443"));
  CHECK(is_served_from("http://[::1]:8080", "[::1]:8080"));
  CHECK(is_served_from("http://10.0.0.1.example:81", "10.0.0.1.example:81"));
  CHECK(!is_served_from("http://10.0.0.1.example", "10.0.0.1"));
  CHECK(!is_served_from("http://club.example:81", "club.example:80"));
  CHECK(!is_served_from("https://club.example.net", "club.example"));
  CHECK(!is_served_from("http://club.example:81.example", "club.example:81"));
  CHECK(!is_served_from("null", ""));
}

}  // namespace

}  // namespace taflhall::http
