#include "server/http/admission.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "protocol/json.hpp"
#include "server/http/origin.hpp"
#include "server/http/responses.hpp"
#include "text/text.hpp"

namespace taflhall::http {
namespace {

constexpr Rate warning_rate{3, std::chrono::minutes(1)};

/// Only browsers send an Origin, and a page can forge neither it nor the other two headers.
bool is_origin_allowed(const net::HttpRequest& request, std::span<const std::string> allowed) {
  const auto origin = request.header("origin");
  const auto forwarded_host = request.header("x-forwarded-host");
  return origin.empty() || is_served_from(origin, request.header("host")) ||
         is_served_from(origin, forwarded_host.substr(0, forwarded_host.find(','))) ||
         std::ranges::any_of(allowed, [&](const std::string& entry) {
           return entry == "*" || entry == parse_origin(origin);
         });
}

}  // namespace

std::string Admission::client_of(const net::HttpRequest& request) const {
  return http::client_of(request.peer, request.header("x-forwarded-for"),
                         settings_.trusted_proxies);
}

net::Permit Admission::admit_socket(const std::string& peer) {
  net::Permit permit = take_place("all", settings_.max_connections);
  if (!permit && warnings_.spend(warning_rate, now_()))
    spdlog::warn("refusing connections: --max-connections is reached");
  if (permit && settings_.has_quotas && !is_among(peer, settings_.trusted_proxies)) {
    net::Permit own = take_place(http::client_of(peer, "", {}), connections_by_address);
    permit = own ? std::make_shared<std::array<net::Permit, 2>>(std::array{permit, own}) : nullptr;
  }
  if (!permit) metrics_.count_refusal("too_many_connections");
  return permit;
}

tl::expected<void, net::HttpResponse> Admission::admit_request(const net::HttpRequest& request) {
  if (!settings_.has_quotas || requests_.spend(client_of(request), now_())) return {};
  return too_many({"error.too_many_requests_by_address"});
}

bool Admission::admit_origin(const net::HttpRequest& request) {
  if (is_origin_allowed(request, settings_.allowed_origins)) return true;
  metrics_.count_refusal("foreign_origin");
  if (warnings_.spend(warning_rate, now_())) {
    spdlog::warn(
        "refused a page from {} that asked for the host {}: have the proxy pass on Host, or see "
        "--allowed-origins",
        text::excerpt(request.header("origin")), text::excerpt(request.header("host")));
  }
  return false;
}

tl::expected<net::Permit, net::HttpResponse> Admission::admit_websocket(
    const net::HttpRequest& request) {
  if (auto admitted = admit_request(request); !admitted)
    return tl::make_unexpected(admitted.error());
  if (!admit_origin(request))
    return tl::make_unexpected(text_refusal(403, {"http.foreign_origin"}));
  // A direct client was counted when its socket was accepted. One behind a proxy is known only now.
  if (!settings_.has_quotas || !is_among(request.peer, settings_.trusted_proxies)) return nullptr;
  if (auto permit = take_place(client_of(request), connections_by_address)) return permit;
  return too_many({"error.too_many_connections"});
}

net::Permit Admission::take_place(const std::string& key, std::size_t limit) {
  std::size_t& taken = (*places_)[key];
  if (taken >= limit) return nullptr;
  ++taken;
  return {&taken, [places = places_, key](std::size_t* count) {
            if (--*count == 0) places->erase(key);
          }};
}

tl::unexpected<net::HttpResponse> Admission::too_many(const words::Phrase& why) {
  metrics_.count_refusal("rate_limited");
  auto response = error_response(protocol::error(protocol::ErrorCode::rate_limited, why));
  response.headers.emplace_back("Retry-After", "1");
  return tl::make_unexpected(std::move(response));
}

}  // namespace taflhall::http
