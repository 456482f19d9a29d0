#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/connection.hpp"

namespace taflhall::net {

using Handshake = boost::beast::http::request<boost::beast::http::string_body>;

void serve_websocket(Shared& shared, Arrival arrival, const Handshake& handshake,
                     HttpRequest request);

}  // namespace taflhall::net
