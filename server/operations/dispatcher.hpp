#pragma once

#include <array>
#include <functional>

#include "server/operations/actor.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::server {

/// Takes each request to the operation that a feature has added for it.
class Dispatcher {
 public:
  template <class Feature, class Request>
  void add(Feature* feature,
           Task<typename Request::Reply> (Feature::*operation)(const Actor&, const Request&)) {
    operations_.at(protocol::Request(Request()).index()) =
        [feature, operation](const Actor& actor, const protocol::Request& request) {
          return as_event((feature->*operation)(actor, std::get<Request>(request)));
        };
  }

  /// Throws a logic_error if some request has no operation.
  void check_complete() const;

  /// Gives exactly one reply, whatever the operation returns or throws.
  Task<protocol::Event> run(const Actor& actor, const protocol::Request& request) const;

 private:
  using Operation = std::function<Task<protocol::Event>(const Actor&, const protocol::Request&)>;

  template <class Reply>
  static Task<protocol::Event> as_event(Task<Reply> task) {
    try {
      co_return co_await task;
    } catch (const std::exception&) {
      co_return error_for_current_exception();
    }
  }

  std::array<Operation, std::variant_size_v<protocol::Request>> operations_;
};

}  // namespace taflhall::server
