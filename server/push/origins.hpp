#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Where a push may go. A player chooses the address, so this is all that keeps the server from
/// being sent to its own network.
namespace taflhall::server::push {

/// The services of Chrome, of Chromium, of Firefox, of Safari and of Edge.
inline constexpr std::string_view usual_origins =
    "https://fcm.googleapis.com,https://jmt17.google.com,https://*.push.services.mozilla.com,"
    "https://*.push.apple.com,https://*.notify.windows.com";

inline constexpr std::size_t max_endpoint_bytes = 2048;

/// Reads --push-origins, of which "off" is none. Each is https, or http on loopback, and its host
/// may begin with "*.". Nullopt for anything else.
std::optional<std::vector<std::string>> parse_origins(std::string_view list);

struct Destination {
  std::string service;  // the entry of the list that allows it
  std::string origin;
  std::string url;  // made from the origin as it was checked
};

/// Nullopt unless the endpoint is a plain URL at one of `origins`.
std::optional<Destination> find_destination(std::string_view endpoint,
                                            const std::vector<std::string>& origins);

/// Whom a push service may turn to about this server. Apple refuses a push whose contact is not
/// https or mailto, or is at a name that cannot be public.
std::string contact_for(std::string_view public_url);

}  // namespace taflhall::server::push
