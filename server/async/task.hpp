#pragma once

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include "server/async/frame_pool.hpp"

/// Coroutines for one thread. They are ours rather than Asio's because a waiter resumes at once,
/// inside `Promise::fulfil`: that is how a reply goes out before the events that it causes.
///
/// g++ 12 destroys twice an aggregate or a capturing lambda that is written inside a `co_await`
/// expression. Name it first.
namespace taflhall {

/// Work that could not be done, through no fault in the program: the store is down, or a queue
/// is full. A write may or may not have happened.
struct Failure : std::exception {};

template <class T>
class Promise;

namespace detail {

template <class T>
using ValueOf = std::conditional_t<std::is_void_v<T>, std::monostate, T>;

template <class T>
struct Outcome {
  std::optional<ValueOf<T>> value;
  std::exception_ptr exception;
  std::coroutine_handle<> waiter;
};

template <class T>
struct Coroutine;

}  // namespace detail

/// Work that has already begun. Await it once, or hand it to `detach`. A coroutine that takes a
/// reference must be awaited in the statement that calls it.
template <class T = void>
class [[nodiscard]] Task {
 public:
  using promise_type = detail::Coroutine<T>;

  [[nodiscard]] bool await_ready() const { return outcome_->value || outcome_->exception; }
  void await_suspend(std::coroutine_handle<> waiter) { outcome_->waiter = waiter; }
  T await_resume() {
    if (outcome_->exception) std::rethrow_exception(outcome_->exception);
    if constexpr (!std::is_void_v<T>) return std::move(*outcome_->value);
  }

  /// Awaited in place of the task, it gives nullopt where the task would throw a Failure.
  auto or_none() && { return OrNone(std::move(*this)); }

 private:
  friend Promise<T>;

  class OrNone {
   public:
    explicit OrNone(Task task) : task_(std::move(task)) {}
    [[nodiscard]] bool await_ready() const { return task_.await_ready(); }
    void await_suspend(std::coroutine_handle<> waiter) { task_.await_suspend(waiter); }
    std::optional<detail::ValueOf<T>> await_resume() {
      try {
        if (task_.outcome_->exception) std::rethrow_exception(task_.outcome_->exception);
      } catch (const Failure&) {
        return std::nullopt;
      }
      return std::move(task_.outcome_->value);
    }

   private:
    Task task_;
  };

  explicit Task(std::shared_ptr<detail::Outcome<T>> outcome) : outcome_(std::move(outcome)) {}

  std::shared_ptr<detail::Outcome<T>> outcome_;
};

/// The other end of a task. One that is dropped unkept, as when the server stops, destroys the
/// coroutines that were waiting for it.
template <class T = void>
class Promise {
 public:
  Promise() = default;
  Promise(Promise&&) noexcept = default;
  Promise& operator=(Promise&&) = delete;
  ~Promise() {
    if (outcome_ && outcome_->waiter) take_waiter().destroy();
  }

  Task<T> task() const { return Task<T>(outcome_); }

  // The waiter runs inside these two, until it next has to wait.
  void fulfil(detail::ValueOf<T> value = {}) {
    outcome_->value.emplace(std::move(value));
    wake();
  }
  template <class Exception>
  void fail(Exception exception) {
    outcome_->exception = std::make_exception_ptr(std::move(exception));
    wake();
  }

 protected:
  std::coroutine_handle<> take_waiter() { return std::exchange(outcome_->waiter, nullptr); }

  std::shared_ptr<detail::Outcome<T>> outcome_ =
      std::allocate_shared<detail::Outcome<T>>(frame_pool::Allocator<detail::Outcome<T>>());

 private:
  void wake() {
    if (const auto waiter = take_waiter()) waiter.resume();
  }
};

namespace detail {

template <class T>
struct CoroutineBase : Promise<T> {
  struct Finish : std::suspend_always {
    void await_suspend(std::coroutine_handle<Coroutine<T>> finished) const noexcept {
      const auto waiter = finished.promise().take_waiter();
      finished.destroy();
      if (waiter) waiter.resume();
    }
  };

  static void* operator new(std::size_t bytes) { return frame_pool::allocate(bytes); }
  static void operator delete(void* frame, std::size_t bytes) { frame_pool::release(frame, bytes); }

  Task<T> get_return_object() { return this->task(); }
  std::suspend_never initial_suspend() { return {}; }
  Finish final_suspend() noexcept { return {}; }
  void unhandled_exception() { this->outcome_->exception = std::current_exception(); }
};

// Each has a constructor, or the compiler would fill it from the coroutine's arguments.
template <class T>
struct Coroutine : CoroutineBase<T> {
  Coroutine() = default;
  void return_value(T value) { this->outcome_->value.emplace(std::move(value)); }
};

template <>
struct Coroutine<void> : CoroutineBase<void> {
  Coroutine() = default;
  void return_void() { outcome_->value.emplace(); }
};

}  // namespace detail

/// Waits for a task and never throws: a Failure is dropped, and any other exception logged.
Task<> finish(Task<> task);

/// The same, with nobody waiting.
inline void detach(Task<> task) { static_cast<void>(finish(std::move(task))); }

template <class T>
void detach(Task<T> task) {
  detach([](Task<T> running) -> Task<> { co_await running; }(std::move(task)));
}

}  // namespace taflhall
