#include "server/operations/refusal.hpp"

#include <spdlog/spdlog.h>

#include "text/text.hpp"

namespace taflhall::server {

protocol::Error store_unavailable() {
  return protocol::error(ErrorCode::unavailable, {"error.store_unavailable"});
}

protocol::Error error_for_current_exception() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal.error;
  } catch (const Failure&) {
    return store_unavailable();
  } catch (const std::exception& fault) {
    spdlog::error("a request stopped on a fault: {}", text::printable(fault.what()));
    return protocol::error(ErrorCode::unavailable, {"error.internal"});
  }
}

}  // namespace taflhall::server
