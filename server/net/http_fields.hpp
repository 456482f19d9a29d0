#pragma once

#include <boost/beast/http/message.hpp>

namespace taflhall::net {

/// Adds what RFC 9110 requires of an answer with its status: `Date`, and on a 426, `Upgrade`.
void add_required_fields(boost::beast::http::response_header<>& response);

}  // namespace taflhall::net
