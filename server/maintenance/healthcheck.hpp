#pragma once

#include <cstdint>
#include <string>

namespace taflhall {

/// Asks /healthz of the server that listens there. Throws a runtime_error unless it answers 200
/// within a few seconds.
void check_health(const std::string& listening_host, std::uint16_t port);

}  // namespace taflhall
