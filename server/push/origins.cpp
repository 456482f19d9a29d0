#include "server/push/origins.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"
#include "server/http/origin.hpp"

namespace taflhall::server::push {
namespace {

constexpr std::string_view wildcard = "*.";

/// Where the origin of a URL ends.
std::size_t path_start(std::string_view url) {
  const auto slashes = url.find("://");
  return slashes == std::string_view::npos ? 0 : std::min(url.find('/', slashes + 3), url.size());
}

std::string_view host_of(std::string_view origin) {
  const auto rest = origin.substr(origin.find("://") + 3);
  return rest.substr(0, rest.starts_with('[') ? rest.find(']') + 1 : rest.find(':'));
}

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_numeric(std::string_view host) {
  return host.starts_with('[') || has_only(host, "0123456789.");
}

/// With no escapes or marks that libcurl might read in another way than we do.
bool is_plain_host(std::string_view host) {
  if (host.starts_with('[')) return has_only(host, "[]:.0123456789abcdef");
  return !host.empty() && !host.starts_with('.') && host.find("..") == std::string_view::npos &&
         has_only(host, "-.0123456789abcdefghijklmnopqrstuvwxyz");
}

bool is_loopback_host(std::string_view host) {
  return host == "localhost" || host.ends_with(".localhost") || host == "[::1]" ||
         (host.starts_with("127.") && is_numeric(host));
}

bool is_allowed_by(std::string_view entry, std::string_view origin) {
  const auto star = entry.find('*');
  if (star == std::string_view::npos) return origin == entry;
  return origin.starts_with(entry.substr(0, star)) && origin.ends_with(entry.substr(star + 1));
}

}  // namespace

std::optional<std::vector<std::string>> parse_origins(std::string_view list) {
  std::vector<std::string> origins;
  if (list == "off") return origins;
  for (const auto entry : core::scan::split(list, ", ")) {
    auto origin = http::parse_origin(core::scan::trim(entry, "/"));
    if (!origin) return std::nullopt;
    std::string_view host = host_of(*origin);
    if (host.starts_with(wildcard)) {
      host.remove_prefix(wildcard.size());
      if (is_numeric(host)) return std::nullopt;
    }
    if (!is_plain_host(host) || !(origin->starts_with("https:") || is_loopback_host(host)))
      return std::nullopt;
    origins.push_back(std::move(*origin));
  }
  return origins.empty() ? std::nullopt : std::optional(origins);
}

std::optional<Destination> find_destination(std::string_view endpoint,
                                            const std::vector<std::string>& origins) {
  const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '\\' && c != '#'; };
  if (endpoint.size() > max_endpoint_bytes || !std::ranges::all_of(endpoint, is_plain))
    return std::nullopt;
  const std::size_t path = path_start(endpoint);
  const auto origin = http::parse_origin(endpoint.substr(0, path));
  if (!origin || !is_plain_host(host_of(*origin))) return std::nullopt;
  for (const std::string& entry : origins) {
    if (is_allowed_by(entry, *origin))
      return Destination{entry, *origin, *origin + std::string(endpoint.substr(path))};
  }
  return std::nullopt;
}

std::string contact_for(std::string_view public_url) {
  constexpr const char* nobody = "mailto:taflhall@example.com";
  const auto origin = http::parse_origin(public_url.substr(0, path_start(public_url)));
  if (!origin || !origin->starts_with("https:")) return nobody;
  const std::string_view host = host_of(*origin);
  const bool is_private = host.find('.') == std::string_view::npos || is_numeric(host) ||
                          is_loopback_host(host) || host.ends_with(".local") ||
                          host.ends_with(".invalid");
  return is_private ? nobody : std::string(public_url);
}

}  // namespace taflhall::server::push
