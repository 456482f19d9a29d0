#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taflhall::http {

/// "https://club.example", in lower case and without a port that is the scheme's own. Nullopt for
/// anything but an HTTP or HTTPS origin.
std::optional<std::string> parse_origin(std::string_view text);

/// Whether a page from `origin` is the site's own, going by a Host header. Proxies often pass on
/// the host without its port.
bool is_served_from(std::string_view origin, std::string_view host);

}  // namespace taflhall::http
