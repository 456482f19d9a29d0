#pragma once

#include "server/net/server.hpp"

namespace taflhall::net {

/// The status with which the server that has these settings answers a GET of `path`. Throws a
/// runtime_error if it does not answer within a few seconds.
unsigned probe(const Settings& settings, const std::string& path);

}  // namespace taflhall::net
