#pragma once

#include <cstdint>
#include <string>

namespace taflhall {

/// Asks /healthz of the server that listens there, and gives its answer: "ok", or what is damaged.
/// Throws a runtime_error unless it says within a few seconds that it can serve.
std::string check_health(const std::string& listening_host, std::uint16_t port);

}  // namespace taflhall
