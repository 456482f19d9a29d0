#include "server/site/gate.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "core/notation/scan.hpp"
#include "server/site/responses.hpp"
#include "text/text.hpp"

namespace taflhall::site {
namespace {

constexpr hall::Rate warning_rate{3, std::chrono::minutes(1)};

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, core::scan::to_lower, core::scan::to_lower);
}

/// Proxies often pass on the host without its port.
bool is_served_from(std::string_view origin, std::string_view host) {
  const auto scheme_end = origin.find("://");
  if (scheme_end == std::string_view::npos || host.empty()) return false;
  const auto authority = origin.substr(scheme_end + 3);
  return equal_ignoring_case(authority, host) ||
         equal_ignoring_case(authority.substr(0, authority.rfind(':')), host);
}

/// Only browsers send an Origin, and a page can forge neither it nor the other two headers.
bool is_origin_allowed(const net::HttpRequest& request, std::span<const std::string> allowed) {
  const auto origin = request.header("origin");
  const auto forwarded_host = request.header("x-forwarded-host");
  return origin.empty() || is_served_from(origin, request.header("host")) ||
         is_served_from(origin, forwarded_host.substr(0, forwarded_host.find(','))) ||
         std::ranges::any_of(allowed, [&](const std::string& entry) {
           return entry == "*" || equal_ignoring_case(entry, origin);
         });
}

}  // namespace

std::string Gate::client_of(const net::HttpRequest& request) const {
  return site::client_of(request.peer, request.header("x-forwarded-for"),
                         settings_.trusted_proxies);
}

net::Permit Gate::admit_socket(const std::string& peer) {
  net::Permit permit = take_place("all", settings_.max_connections);
  if (!permit && warnings_.spend(warning_rate, now_()))
    spdlog::warn("refusing connections: --max-connections is reached");
  if (permit && settings_.has_quotas && !is_among(peer, settings_.trusted_proxies)) {
    net::Permit own = take_place(site::client_of(peer, "", {}), connections_by_address);
    permit = own ? std::make_shared<std::array<net::Permit, 2>>(std::array{permit, own}) : nullptr;
  }
  if (!permit) metrics_.count_refusal("too_many_connections");
  return permit;
}

tl::expected<void, net::HttpResponse> Gate::admit_request(const net::HttpRequest& request) {
  if (!settings_.has_quotas || requests_.spend(client_of(request), now_())) return {};
  return too_many("Too many requests from your address. Wait a moment.");
}

tl::expected<void, net::HttpResponse> Gate::admit_origin(const net::HttpRequest& request) {
  if (is_origin_allowed(request, settings_.allowed_origins)) return {};
  metrics_.count_refusal("foreign_origin");
  if (warnings_.spend(warning_rate, now_())) {
    spdlog::warn(
        "refused a page from {} that asked for the host {}: have the proxy pass on Host, or see "
        "--allowed-origins",
        text::excerpt(request.header("origin")), text::excerpt(request.header("host")));
  }
  return tl::make_unexpected(
      text_response(403, "Pages from that origin may not connect. See --allowed-origins."));
}

tl::expected<net::Permit, net::HttpResponse> Gate::admit_websocket(
    const net::HttpRequest& request) {
  if (auto admitted = admit_request(request); !admitted)
    return tl::make_unexpected(admitted.error());
  if (auto admitted = admit_origin(request); !admitted)
    return tl::make_unexpected(admitted.error());
  // A direct client was counted when its socket was accepted. One behind a proxy is known only now.
  if (!settings_.has_quotas || !is_among(request.peer, settings_.trusted_proxies)) return nullptr;
  if (auto permit = take_place(client_of(request), connections_by_address)) return permit;
  return too_many("Too many connections from your address.");
}

net::Permit Gate::take_place(const std::string& key, std::size_t limit) {
  std::size_t& taken = (*places_)[key];
  if (taken >= limit) return nullptr;
  ++taken;
  return {&taken, [places = places_, key](std::size_t* count) {
            if (--*count == 0) places->erase(key);
          }};
}

tl::unexpected<net::HttpResponse> Gate::too_many(std::string message) {
  metrics_.count_refusal("rate_limited");
  auto response = error_response({protocol::ErrorCode::rate_limited, std::move(message)});
  response.headers.emplace_back("Retry-After", "1");
  return tl::make_unexpected(std::move(response));
}

}  // namespace taflhall::site
