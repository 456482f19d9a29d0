#include "clients/cli/net/address.hpp"

#include <charconv>

#include <fmt/format.h>

#include "clients/cli/strings.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_address_length = 1024;
constexpr std::size_t max_game_id_length = 64;

std::uint16_t usual_port(bool secure) { return secure ? 443 : 80; }

/// Without the space around it, its query, its fragment or a slash at the end.
std::string_view essential_part(std::string_view url) {
  url = trimmed(url);
  url = url.substr(0, url.find_first_of("?#"));
  while (url.ends_with('/')) url.remove_suffix(1);
  return url;
}

/// With no scheme the port stays taflhall's own, as for a friend's computer on the same network.
bool take_scheme(std::string_view& rest, ServerAddress& server) {
  const auto end = rest.find("://");
  if (end == std::string_view::npos) return true;
  const std::string scheme = lowercase(rest.substr(0, end));
  rest.remove_prefix(end + 3);
  server.secure = scheme == "https" || scheme == "wss";
  server.port = usual_port(server.secure);
  return server.secure || scheme == "http" || scheme == "ws";
}

bool take_host(std::string_view& rest, ServerAddress& server) {
  const bool bracketed = rest.starts_with('[');
  const auto end = bracketed ? rest.find(']') : std::min(rest.find_first_of(":/"), rest.size());
  if (end == std::string_view::npos) return false;
  server.host = lowercase(bracketed ? rest.substr(1, end - 1) : rest.substr(0, end));
  rest.remove_prefix(bracketed ? end + 1 : end);
  return !server.host.empty() && is_made_of(server.host, bracketed ? ":.%" : ".-_");
}

bool take_port(std::string_view& rest, ServerAddress& server) {
  if (!rest.starts_with(':')) return true;
  const auto [end, error] =
      std::from_chars(rest.data() + 1, rest.data() + rest.size(), server.port);
  rest.remove_prefix(end - rest.data());
  return error == std::errc() && server.port != 0;
}

bool take_path(std::string_view rest, ServerAddress& server) {
  if (rest.ends_with("/ws")) rest.remove_suffix(3);
  server.path = rest;
  return rest.empty() || (rest.starts_with('/') && is_made_of(rest, "/-._~%+,=:@"));
}

}  // namespace

std::string ServerAddress::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == usual_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string ServerAddress::url() const {
  return fmt::format("{}://{}{}", secure ? "https" : "http", authority(), path);
}

std::string ServerAddress::link_to(std::string_view game) const {
  return fmt::format("{}/game/{}", url(), game);
}

bool ServerAddress::is_loopback() const {
  return host == "localhost" || host == "::1" ||
         (host.starts_with("127.") && std::ranges::none_of(host, is_letter));
}

tl::expected<ServerAddress, std::string> parse_server(std::string_view text) {
  ServerAddress server;
  std::string_view rest = essential_part(text);
  if (rest.size() <= max_address_length && take_scheme(rest, server) && take_host(rest, server) &&
      take_port(rest, server) && take_path(rest, server)) {
    return server;
  }
  return tl::make_unexpected(
      fmt::format("{} is not a server's address, such as https://club.example or 192.168.1.5:8080.",
                  text::excerpt(text)));
}

tl::expected<GameReference, std::string> parse_game_reference(std::string_view text) {
  constexpr std::string_view marker = "/game/";
  GameReference reference;
  std::string_view id = essential_part(text);
  if (const auto at = id.rfind(marker); at != std::string_view::npos) {
    const auto server = parse_server(id.substr(0, at));
    if (!server) return tl::make_unexpected(server.error());
    reference.server = *server;
    id.remove_prefix(at + marker.size());
  }
  if (id.empty() || id.size() > max_game_id_length || !is_made_of(id, "-_")) {
    return tl::make_unexpected(fmt::format(
        "{} is neither a game's id nor a link that ends in /game/ID.", text::excerpt(text)));
  }
  reference.game = id;
  return reference;
}

std::string query_value(std::string_view text) {
  std::string value;
  for (const char& c : text) {
    value += is_made_of({&c, 1}, ".-_") ? std::string(1, c)
                                        : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return value;
}

std::string cannot_reach(const ServerAddress& server, std::string_view reason) {
  const bool is_local = server.is_loopback() && !server.secure;
  return fmt::format("Cannot reach {}: {}.{}", server.url(), reason,
                     is_local ? " Is taflhall-server running?" : "");
}

}  // namespace taflhall::cli
