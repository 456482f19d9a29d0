#include "clients/cli/net/address.hpp"

#include <doctest/doctest.h>

namespace taflhall::cli {

TEST_CASE("a server's address can be written in many ways") {
  const auto url = [](const char* text) { return parse_server(text).value().url(); };
  CHECK(url("http://club.example") == "http://club.example");
  CHECK(url("HTTPS://Club.Example:443/") == "https://club.example");
  CHECK(url("wss://club.example/tafl/ws") == "https://club.example/tafl");
  CHECK(url("https://club.example/tafl/?a=b#c") == "https://club.example/tafl");
  CHECK(url("ws://club.example:81/ws") == "http://club.example:81");
  CHECK(url("ws://ws") == "http://ws");
  CHECK(url(" 192.168.1.5:9000 ") == "http://192.168.1.5:9000");
  CHECK(url("laptop") == "http://laptop:8080");
  CHECK(url("[::1]") == "http://[::1]:8080");
  CHECK(url("https://[::1]:9/tafl") == "https://[::1]:9/tafl");
  CHECK(url("[fe80::1%eth0]:81") == "http://[fe80::1%eth0]:81");
  CHECK(url("192.168.1.5.club.example:81") == "http://192.168.1.5.club.example:81");
  CHECK(url("my_laptop:0000081/a%20b/100%?not a query") == "http://my_laptop:81/a%20b/100%25");
}

TEST_CASE("what is no address is refused") {
  for (const std::string text :
       {"", "http://", "ftp://a", "a:0", "a:65536", "a:65617", "a:99999", "a:", "a:80x", "[::1",
        "::1", "me@a", "a b", "a/b c", "a/b\r\nHost: c"}) {
    CHECK_MESSAGE(!parse_server(text), text);
  }
}

TEST_CASE("only this computer's own addresses are loopback") {
  for (const char* text : {"localhost", "127.0.0.2", "[::1]"}) {
    CHECK(parse_server(text)->is_loopback());
  }
  CHECK(!parse_server("127.example")->is_loopback());
}

TEST_CASE("a query's value cannot end the query or the request line") {
  const auto query_value = [](const char* text) {
    const std::string url = parse_server("a/b")->url_of("/c", {{"d", text}});
    REQUIRE(url.starts_with("http://a:8080/b/c?d="));
    return url.substr(url.find('=') + 1);
  };
  CHECK(query_value("sea-battle") == "sea-battle");
  CHECK(query_value("a&b #\r\n\xff") == "a%26b%20%23%0D%0A%FF");
  CHECK(query_value("1+1=%32") == "1%2B1%3D%2532");
}

TEST_CASE("a game is named by its id or its link") {
  const auto bare = parse_game_reference(" k3v9 ").value();
  CHECK(bare.id == "k3v9");
  CHECK(!bare.server);

  const auto link = parse_game_reference("https://club.example/game/game/k3v9/?x=/game/y").value();
  CHECK(link.id == "k3v9");
  CHECK(link.server->url() == "https://club.example/game");

  CHECK(!parse_game_reference("https://club.example/game/"));
  CHECK(!parse_game_reference("https://club.example"));
}

TEST_CASE("a tournament's link is not a game's") {
  const std::string link = "https://club.example/tafl/tournament/k3v9";
  const auto reference = parse_tournament_reference(link + "#round-2").value();
  CHECK(reference.server->link_to_tournament(reference.id) == link);
  CHECK(!parse_game_reference(link));
  CHECK(!parse_tournament_reference("https://club.example/game/k3v9"));
}

}  // namespace taflhall::cli
