#include "clients/cli/net/address.hpp"

#include <charconv>

#include <boost/url/encode.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/url.hpp>
#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

namespace urls = boost::urls;

constexpr std::size_t max_address_length = 1024;
constexpr std::size_t max_id_length = 64;

std::uint16_t usual_port(bool secure) { return secure ? 443 : 80; }

/// Without the space around it, its query, its fragment or a slash at the end.
std::string_view essential_part(std::string_view url) {
  url = trimmed(url);
  url = url.substr(0, url.find_first_of("?#"));
  while (url.ends_with('/')) url.remove_suffix(1);
  return url;
}

/// Boost.URL 1.81 refuses a zone, as in [fe80::1%eth0], and cuts 10.0.0.1.example after its
/// numbers. So the resolver judges the host, and the URL is read with a stand-in.
std::string take_host(std::string& url) {
  const auto start = url.find("://") + 3;
  const auto bracket = url[start] == '[' ? url.find(']', start) : std::string::npos;
  const auto end = bracket == std::string::npos ? url.find_first_of(":/", start) : bracket + 1;
  const std::string host = lowercase(url.substr(start, end - start));
  url.replace(start, host.size(), "[::]");
  if (bracket == std::string::npos) return is_made_of(host, ".-_") ? host : "";
  const std::string inside = host.substr(1, host.size() - 2);
  return is_made_of(inside, ":.%") ? inside : "";
}

/// Zero if it is none. Boost.URL 1.81 lets a large number wrap round.
std::uint16_t port_of(const urls::url_view& url) {
  std::uint16_t port = 0;
  std::from_chars(url.port().begin(), url.port().end(), port);
  return port;
}

/// A percent sign that starts no escape means itself.
void escape_stray_percents(std::string& url) {
  const auto is_hex = urls::grammar::hexdig_chars;
  for (auto at = url.find('%'); at != std::string::npos; at = url.find('%', at + 1)) {
    if (!is_hex(url[at + 1]) || !is_hex(url[at + 2])) url.insert(at + 1, "25");
  }
}

std::optional<ServerAddress> read_server(std::string_view typed) {
  const bool has_scheme = typed.find("://") != std::string_view::npos;
  std::string text = fmt::format("{}{}", has_scheme ? "" : "http://", typed);
  ServerAddress server;
  server.host = take_host(text);
  escape_stray_percents(text);
  const auto url = urls::parse_uri(text);
  if (!url || server.host.empty()) return std::nullopt;

  const urls::scheme scheme = url->scheme_id();
  server.secure = scheme == urls::scheme::https || scheme == urls::scheme::wss;
  if (!server.secure && scheme != urls::scheme::http && scheme != urls::scheme::ws)
    return std::nullopt;
  // With no scheme the port stays taflhall's own, as for a friend's computer on the same network.
  if (has_scheme) server.port = usual_port(server.secure);
  if (url->has_port()) server.port = port_of(*url);
  server.path = std::string(url->encoded_path());
  if (server.path.ends_with("/ws")) server.path.erase(server.path.rfind('/'));

  // Narrower than a URL, since links are printed for pasting into a shell.
  const bool is_plain = server.path.starts_with('/') && is_made_of(server.path, "/-._~%+,=:@");
  if (server.port == 0 || (!server.path.empty() && !is_plain)) return std::nullopt;
  return server;
}

tl::expected<Reference, std::string> parse_reference(std::string_view text, std::string_view kind) {
  const std::string marker = fmt::format("/{}/", kind);
  Reference reference;
  std::string_view id = essential_part(text);
  if (const auto at = id.rfind(marker); at != std::string_view::npos) {
    const auto server = parse_server(id.substr(0, at));
    if (!server) return tl::make_unexpected(server.error());
    reference.server = *server;
    id.remove_prefix(at + marker.size());
  }
  if (id.empty() || id.size() > max_id_length || !is_made_of(id, "-_")) {
    return tl::make_unexpected(fmt::format("{} is neither a {}'s id nor a link that ends in {}ID.",
                                           text::excerpt(text), kind, marker));
  }
  reference.id = id;
  return reference;
}

}  // namespace

std::string ServerAddress::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == usual_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string ServerAddress::url() const {
  return fmt::format("{}://{}{}", secure ? "https" : "http", authority(), path);
}

std::string ServerAddress::url_of(std::string_view route, const Query& query) const {
  urls::url target;
  target.set_path(route);
  // Left to itself Boost.URL would keep a "+", which a server may read as a space.
  for (const auto& [name, value] : query)
    target.encoded_params().append({name, urls::encode(value, urls::unreserved_chars)});
  return url() + target.c_str();
}

std::string ServerAddress::link_to(std::string_view game) const {
  return url_of(fmt::format("/game/{}", game));
}

std::string ServerAddress::link_to_tournament(std::string_view tournament) const {
  return url_of(fmt::format("/tournament/{}", tournament));
}

bool ServerAddress::is_loopback() const {
  return host == "localhost" || host == "::1" ||
         (host.starts_with("127.") && std::ranges::none_of(host, is_letter));
}

tl::expected<ServerAddress, std::string> parse_server(std::string_view text) {
  if (const auto essential = essential_part(text); essential.size() <= max_address_length) {
    if (auto server = read_server(essential)) return std::move(*server);
  }
  return tl::make_unexpected(
      fmt::format("{} is not a server's address, such as https://club.example or 192.168.1.5:8080.",
                  text::excerpt(text)));
}

tl::expected<Reference, std::string> parse_game_reference(std::string_view text) {
  return parse_reference(text, "game");
}

tl::expected<Reference, std::string> parse_puzzle_reference(std::string_view text) {
  return parse_reference(text, "puzzle");
}

tl::expected<Reference, std::string> parse_tournament_reference(std::string_view text) {
  return parse_reference(text, "tournament");
}

std::string cannot_reach(const ServerAddress& server, std::string_view reason) {
  const bool is_local = server.is_loopback() && !server.secure;
  return fmt::format("Cannot reach {}: {}.{}", server.url(), reason,
                     is_local ? " Is taflhall-server running?" : "");
}

}  // namespace taflhall::cli
