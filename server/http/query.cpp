#include "server/http/query.hpp"

#include <boost/url/url.hpp>

#include "server/operations/refusal.hpp"

namespace taflhall::http {

std::optional<std::string> Query::find(std::string_view name) const {
  const auto encoded = boost::urls::make_pct_string_view(encoded_);
  if (!encoded) throw server::Refusal(protocol::ErrorCode::bad_request, {"http.bad_query"});
  // Unlike parsing, this escapes what browsers send bare, such as "[" and "|".
  boost::urls::url url;
  url.set_encoded_query(*encoded);
  const boost::urls::encoding_opts as_form(/*space_as_plus=*/true);
  for (const auto parameter : url.encoded_params()) {
    if (parameter.key.decode(as_form) == name) return parameter.value.decode(as_form);
  }
  return std::nullopt;
}

}  // namespace taflhall::http
