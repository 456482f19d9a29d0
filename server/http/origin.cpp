#include "server/http/origin.hpp"

#include <boost/url/grammar/ci_string.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace taflhall::http {

namespace {

namespace urls = boost::urls;

std::uint16_t port_of(const urls::url_view_base& url) {
  return url.has_port() ? url.port_number() : urls::default_port(url.scheme_id());
}

}  // namespace

std::optional<std::string> parse_origin(std::string_view text) {
  const auto parsed = urls::parse_uri(text);
  if (!parsed || parsed->encoded_host().empty()) return std::nullopt;
  const bool is_web =
      parsed->scheme_id() == urls::scheme::http || parsed->scheme_id() == urls::scheme::https;
  if (!is_web || parsed->encoded_origin() != text) return std::nullopt;
  urls::url origin(*parsed);
  origin.normalize_scheme().normalize_authority();
  if (port_of(origin) == urls::default_port(origin.scheme_id())) origin.remove_port();
  return std::string(origin.buffer());
}

bool is_served_from(std::string_view origin, std::string_view host) {
  const auto page = urls::parse_uri(origin);
  const auto asked = urls::parse_authority(host);
  // Boost 1.81 takes what follows a port for a path, with or without a slash.
  return page && page->encoded_origin() == origin && asked && !host.empty() &&
         urls::grammar::ci_is_equal(page->encoded_host(), asked->encoded_host()) &&
         (!asked->has_port() || asked->port_number() == port_of(*page));
}

}  // namespace taflhall::http
