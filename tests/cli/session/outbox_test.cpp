#include "clients/cli/session/outbox.hpp"

#include <doctest/doctest.h>

#include "clients/cli/base/failure.hpp"

namespace taflhall::cli {

TEST_CASE("a request is sent once a connection until it is answered") {
  const Instant time = now();
  Outbox outbox;
  const Ticket ticket = outbox.add(protocol::Ping{});
  const auto first = outbox.take_due(time);
  CHECK(first.size() == 1);
  CHECK(outbox.take_due(time).empty());

  outbox.resend_all();
  CHECK(outbox.take_due(time) == first);

  CHECK(outbox.settle(ticket, protocol::Pong{}, time));
  outbox.resend_all();
  CHECK(outbox.next_due() == never);
}

TEST_CASE("a rate-limited request goes again after a pause, but not for ever") {
  const protocol::Error not_now{protocol::ErrorCode::rate_limited};
  Instant time = now();
  Outbox outbox;
  const Ticket ticket = outbox.add(protocol::Ping{});
  for (int retry = 0; retry < Outbox::max_retries; ++retry) {
    CHECK(outbox.take_due(time).size() == 1);
    CHECK(!outbox.settle(ticket, not_now, time));
    CHECK(outbox.take_due(time).empty());
    time = outbox.next_due();
  }
  CHECK(outbox.settle(ticket, not_now, time));
}

TEST_CASE("the outbox is bounded") {
  Outbox outbox;
  for (std::size_t i = 0; i < Outbox::max_requests; ++i) outbox.add(protocol::Ping{});
  CHECK_THROWS_AS(outbox.add(protocol::Ping{}), Failure);
}

}  // namespace taflhall::cli
