#include "server/async/task.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace taflhall::testing {

namespace {

Task<int> doubled(Task<int> number) { co_return 2 * co_await number; }

Task<int> or_zero(Task<int> number) {
  co_return (co_await std::move(number).or_none()).value_or(0);
}

Task<> hold(std::shared_ptr<int> held, Task<int> number) { *held = co_await number; }

TEST_CASE("whatever waits for a promise runs inside the call that keeps it") {
  Promise<int> promise;
  Task<int> task = doubled(doubled(promise.task()));
  CHECK(!task.await_ready());
  promise.fulfil(5);
  REQUIRE(task.await_ready());
  CHECK(task.await_resume() == 20);
}

TEST_CASE("an exception passes up through tasks, and or_none stops only a Failure") {
  Promise<int> promise;
  Task<int> task = or_zero(doubled(promise.task()));
  SUBCASE("a Failure") {
    promise.fail(Failure());
    CHECK(task.await_resume() == 0);
  }
  SUBCASE("a fault") {
    promise.fail(std::logic_error("a fault"));
    CHECK_THROWS_AS(task.await_resume(), std::logic_error);
  }
}

TEST_CASE("a detached task finishes, or is destroyed with the promise that it waits for") {
  const auto held = std::make_shared<int>(0);
  std::optional<Promise<int>> promise(std::in_place);
  detach(hold(held, doubled(promise->task())));
  CHECK(held.use_count() == 2);
  SUBCASE("kept") {
    promise->fulfil(4);
    CHECK(*held == 8);
  }
  SUBCASE("dropped") {
    promise.reset();
    CHECK(*held == 0);
  }
  CHECK(held.use_count() == 1);
}

}  // namespace

}  // namespace taflhall::testing
