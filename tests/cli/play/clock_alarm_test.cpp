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

}  // namespace taflhall::cli
