#include "server/operations/dispatcher.hpp"

#include <stdexcept>

namespace taflhall::server {

void Dispatcher::check_complete() const {
  for (std::size_t n = 0; n < operations_.size(); ++n) {
    if (!operations_[n])
      throw std::logic_error("no feature handles protocol::Request's alternative " +
                             std::to_string(n));
  }
}

Task<protocol::Event> Dispatcher::run(const Actor& actor, const protocol::Request& request) const {
  try {
    const bool is_open_to_all = std::holds_alternative<protocol::Hello>(request) ||
                                std::holds_alternative<protocol::SignIn>(request);
    if (actor.player.id.empty() && !is_open_to_all)
      throw Refusal(ErrorCode::hello_required, {"error.hello_required"});
    return operations_[request.index()](actor, request);
  } catch (const std::exception&) {
    Promise<protocol::Event> refused;
    refused.fulfil(error_for_current_exception());
    return refused.task();
  }
}

}  // namespace taflhall::server
