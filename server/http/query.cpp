#include "server/http/query.hpp"

#include <boost/url/pct_string_view.hpp>

#include "core/notation/scan.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::http {

namespace {

std::optional<std::string> decode_as_form(std::string_view text) {
  const auto encoded = boost::urls::make_pct_string_view(text);
  if (!encoded) return std::nullopt;
  return encoded->decode(boost::urls::encoding_opts(/*space_as_plus=*/true));
}

}  // namespace

// Boost's own parser would refuse the whole query for a bare "[" or "%" that nobody asks about.
std::optional<std::string> Query::find(std::string_view name) const {
  for (const auto pair : core::scan::split(encoded_, "&")) {
    const auto key = pair.substr(0, pair.find('='));
    if (decode_as_form(key) != name) continue;
    auto value = decode_as_form(pair.substr(std::min(key.size() + 1, pair.size())));
    if (!value) throw server::Refusal(protocol::ErrorCode::bad_request, {"http.bad_query"});
    return value;
  }
  return std::nullopt;
}

std::optional<std::string> Query::filled_in(std::string_view name) const {
  auto value = find(name);
  return value == "" ? std::nullopt : value;
}

Query query_of(std::string_view target) {
  const auto mark = target.find('?');
  return Query(mark == std::string_view::npos ? "" : target.substr(mark + 1));
}

}  // namespace taflhall::http
