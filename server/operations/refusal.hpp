#pragma once

#include <tl/expected.hpp>

#include "protocol/json.hpp"
#include "server/async/task.hpp"

namespace taflhall::server {

using protocol::ErrorCode;

/// Thrown to end an operation. Whoever asked gets `error` as the reply.
struct Refusal : Failure {
  explicit Refusal(protocol::Error error) : error(std::move(error)) {}
  Refusal(ErrorCode code, const words::Phrase& phrase) : error(protocol::error(code, phrase)) {}

  protocol::Error error;
};

/// The value, or else its error thrown as a Refusal.
template <class T>
T require(tl::expected<T, protocol::Error> checked) {
  if (!checked) throw Refusal(std::move(checked.error()));
  return std::move(*checked);
}

/// The same for text that a player typed.
template <class T>
T require(tl::expected<T, words::Phrase> checked) {
  if (!checked) throw Refusal(ErrorCode::bad_request, checked.error());
  return std::move(*checked);
}

protocol::Error store_unavailable();

/// For a `catch` block: what to answer for the exception. One that is not a Failure is logged.
protocol::Error error_for_current_exception();

/// The task's value or the error to answer with, and never an exception.
template <class T>
Task<tl::expected<T, protocol::Error>> attempt(Task<T> task) {
  try {
    if constexpr (std::is_void_v<T>) {
      co_await task;
      co_return {};
    } else {
      co_return co_await task;
    }
  } catch (const std::exception&) {
    co_return tl::make_unexpected(error_for_current_exception());
  }
}

}  // namespace taflhall::server
