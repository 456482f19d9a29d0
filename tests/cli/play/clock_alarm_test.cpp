#include "clients/cli/play/clock_alarm.hpp"

#include <doctest/doctest.h>

#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {

using namespace std::chrono_literals;

TEST_CASE("only the running clock counts down, and its player is warned once") {
  Game game{.side = "gold", .state{.status = protocol::Status::playing, .turn = "gold"}};
  game.state.clock = {
      protocol::IncrementClock{300'000, 0}, {{"gold", 40'000}, {"silver", 5'000}}, "gold"};
  const Instant start = game.received = now();
  CHECK(time_left(game, "gold", start + 3s).value().count() == 37'000);
  CHECK(time_left(game, "gold", start + 1h).value().count() == 0);
  CHECK(time_left(game, "silver", start + 3s).value().count() == 5'000);

  ClockAlarm alarm;
  CHECK(!alarm.check(game, start + 9s));
  CHECK(alarm.check(game, alarm.due(game)).value_or("") == "Your time is short: 0:30 left.");
  CHECK(!alarm.check(game, start + 11s));

  game.state.clock->held_ms = 15'000;
  CHECK(time_left(game, "gold", start + 3s).value().count() == 40'000);
  CHECK(time_left(game, "gold", start + 18s).value().count() == 37'000);
  CHECK((ClockAlarm().due(game) == start + 25s));
}

TEST_CASE("a clock runs on through its periods, and warns only in the last") {
  Game game{.side = "gold", .state{.status = protocol::Status::playing, .turn = "gold"}};
  game.state.clock = {.control = protocol::IncrementClock{60'000, 0, {}, 10'000, 3},
                      .remaining_ms = {{"gold", 5'000}},
                      .running = "gold",
                      .periods_left = {{{"gold", 3}}}};
  const Instant start = game.received = now();
  const auto face = [&](auto later) {
    return face_text(face_of(game, "gold", start + later).value());
  };
  CHECK(face(1s) == "0:04 +3");
  CHECK(face(5s) == "0:10 x3");
  CHECK(face(27s) == "0:08 x1");
  CHECK(face(35s) == "0:00");
  CHECK((ClockAlarm().due(game) == start + 30s));
}

TEST_CASE("a bank and its cap stand still until a vacation is over") {
  constexpr std::int64_t hour = 3'600'000;
  Game game{.side = "silver", .state{.status = protocol::Status::playing, .turn = "gold"}};
  game.variant.sides = {"gold", "silver"};
  game.state.clock = {.control = protocol::IncrementClock{72 * hour, 0, 24 * hour},
                      .remaining_ms = {{"gold", 72 * hour}},
                      .running = "gold",
                      .move_ms = 24 * hour,
                      .vacation_ms = {{{"gold", 48 * hour}}}};
  const Instant start = game.received = now();
  using Notes = std::vector<std::string>;
  CHECK(!has_live_clock(game));
  CHECK(narrate_clocks(game, start + 2h) == "gold 3d 0h (on vacation).");
  CHECK(narrate_slow_time(game, start + 2h) ==
        Notes{"gold is on vacation for 1d 22h more.", "gold has 1d 0h for this move."});
  CHECK(narrate_clocks(game, start + 50h) == "gold 2d 22h (running).");
  CHECK(narrate_slow_time(game, start + 50h) == Notes{"gold has 22:00:00 for this move."});
}

}  // namespace taflhall::cli
