#pragma once

#include <array>
#include <functional>

#include "server/operations/actor.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::server {

/// Takes each request to the operation that a feature has added for it.
class Dispatcher {
 public:
  using Respond = std::function<void(const protocol::Event&)>;

  template <class Feature, class Request>
  void add(Feature* feature,
           Task<typename Request::Reply> (Feature::*operation)(const Actor&, const Request&)) {
    operations_.at(protocol::Request(Request()).index()) =
        [feature, operation](Actor&& actor, protocol::Request&& request, Respond&& respond) {
          // It catches everything, so there is nothing to wait for.
          static_cast<void>(answer(feature, operation, std::move(actor),
                                   std::get<Request>(std::move(request)), std::move(respond)));
        };
  }

  /// Asked before every operation. If it objects, that is the reply.
  std::function<std::optional<protocol::Error>(const Actor&, const protocol::Request&)> gate;

  /// Throws a logic_error if some request has no operation.
  void check_complete() const;

  /// Calls `respond` exactly once, whatever the operation returns or throws. The actor lives until
  /// then.
  void run(Actor actor, protocol::Request request, Respond respond) const;

 private:
  template <class Feature, class Operation, class Request>
  static Task<> answer(Feature* feature, Operation operation, Actor actor, Request request,
                       Respond respond) {
    try {
      auto reply = co_await (feature->*operation)(actor, request);
      deliver(respond, std::move(reply));
    } catch (const std::exception&) {
      deliver(respond, error_for_current_exception());
    }
  }

  static void deliver(const Respond& respond, const protocol::Event& reply) noexcept;

  std::array<std::function<void(Actor&&, protocol::Request&&, Respond&&)>,
             std::variant_size_v<protocol::Request>>
      operations_;
};

}  // namespace taflhall::server
