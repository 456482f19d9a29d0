#include "server/http/origin.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace taflhall::http {

namespace {

namespace urls = boost::urls;

struct Origin {
  std::string scheme;
  std::string host;
  std::string port;  // empty if none was written

  [[nodiscard]] bool has_port(std::string_view wanted) const {
    return wanted == (port.empty() ? usual_port() : port);
  }
  [[nodiscard]] std::string usual_port() const {
    return std::to_string(urls::default_port(urls::string_to_scheme(scheme)));
  }
};

/// In lower case.
std::optional<Origin> split_origin(std::string text) {
  const auto scheme_end = text.find("://");
  if (scheme_end == std::string::npos) return std::nullopt;
  // Boost.URL 1.81 takes 10.0.0.1.example for an address with a tail, so each name gets a letter.
  const std::size_t added = text[scheme_end + 3] == '[' ? 0 : 1;
  text.insert(scheme_end + 3, added, 'x');
  const auto parsed = urls::parse_uri(text);
  if (!parsed || parsed->has_userinfo() || parsed->encoded_origin() != text) return std::nullopt;
  urls::url url(*parsed);
  url.normalize_scheme().normalize_authority();
  Origin origin{url.scheme(), std::string(url.encoded_host()).substr(added), url.port()};
  return origin.host.empty() ? std::nullopt : std::optional(origin);
}

}  // namespace

std::optional<std::string> parse_origin(std::string_view text) {
  const auto origin = split_origin(std::string(text));
  if (!origin || (origin->scheme != "http" && origin->scheme != "https")) return std::nullopt;
  const bool is_usual_port = origin->has_port(origin->usual_port());
  return origin->scheme + "://" + origin->host + (is_usual_port ? "" : ':' + origin->port);
}

bool is_served_from(std::string_view origin, std::string_view host) {
  const auto page = split_origin(std::string(origin));
  const auto asked = split_origin("http://" + std::string(host));
  return page && asked && page->host == asked->host &&
         (asked->port.empty() || page->has_port(asked->port));
}

}  // namespace taflhall::http
