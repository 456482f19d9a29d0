#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tl/expected.hpp>

namespace taflhall::cli {

/// Names and values, not yet escaped.
using Query = std::vector<std::pair<std::string, std::string>>;

struct ServerAddress {
  bool secure = false;
  std::string host = "127.0.0.1";  // an IPv6 address has no brackets here
  std::uint16_t port = 8080;
  std::string path;  // where a proxy mounts the server: empty, or as in "/tafl"

  /// As in a Host header: "club.example", "[::1]:8080".
  std::string authority() const;
  /// As for a browser, with no slash at the end.
  std::string url() const;
  /// `route` is below the server's own path, as in "/api/import".
  std::string url_of(std::string_view route, const Query& query = {}) const;
  std::string link_to(std::string_view game) const;
  std::string link_to_tournament(std::string_view tournament) const;
  bool is_loopback() const;

  bool operator==(const ServerAddress&) const = default;
};

/// A link names its server; a bare id does not.
struct Reference {
  std::optional<ServerAddress> server;
  std::string id;
};

tl::expected<ServerAddress, std::string> parse_server(std::string_view text);
tl::expected<Reference, std::string> parse_game_reference(std::string_view text);
tl::expected<Reference, std::string> parse_tournament_reference(std::string_view text);
tl::expected<Reference, std::string> parse_puzzle_reference(std::string_view text);

/// What to tell the player when a first connection fails for `reason`.
std::string cannot_reach(const ServerAddress& server, std::string_view reason);

}  // namespace taflhall::cli
