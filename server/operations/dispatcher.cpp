#include "server/operations/dispatcher.hpp"

#include <stdexcept>

#include <spdlog/spdlog.h>

namespace taflhall::server {

void Dispatcher::check_complete() const {
  for (std::size_t n = 0; n < operations_.size(); ++n) {
    if (!operations_[n])
      throw std::logic_error("no feature handles protocol::Request's alternative " +
                             std::to_string(n));
  }
}

void Dispatcher::run(Actor actor, protocol::Request request, Respond respond) const {
  const bool is_open_to_all = std::holds_alternative<protocol::Hello>(request) ||
                              std::holds_alternative<protocol::GetSite>(request) ||
                              std::holds_alternative<protocol::SignIn>(request) ||
                              std::holds_alternative<protocol::ConfirmEmail>(request) ||
                              std::holds_alternative<protocol::ForgotPassword>(request) ||
                              std::holds_alternative<protocol::ResetPassword>(request);
  if (actor.player.id.empty() && !is_open_to_all)
    return deliver(respond, protocol::error(ErrorCode::hello_required, {"error.hello_required"}));
  if (const auto objection = gate ? gate(actor, request) : std::nullopt)
    return deliver(respond, *objection);
  const auto& operation = operations_[request.index()];
  operation(std::move(actor), std::move(request), std::move(respond));
}

void Dispatcher::deliver(const Respond& respond, const protocol::Event& reply) noexcept {
  try {
    respond(reply);
  } catch (const std::exception& fault) {
    spdlog::error("a reply stopped on a fault: {}", fault.what());
  }
}

}  // namespace taflhall::server
