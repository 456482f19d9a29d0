#include <doctest/doctest.h>

#include "clients/cli/play/clock_alarm.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/rating_graph.hpp"

namespace taflhall::cli {

using namespace std::chrono_literals;

TEST_CASE("a clock is shown as it was typed, and nonsense is refused") {
  for (const std::string typed : {"5+3", "0.5+0", "180+180"}) {
    CHECK(terms_text(parse_clock(typed).value(), false) == typed);
  }
  CHECK(terms_text(parse_clock("3D").value(), true) == "3d a move rated");
  for (const std::string typed :
       {"", "5", "5+", "+3", "0+3", "-5+3", "181+0", "5+3x", "d", "31d", "nand", "1e1+0"}) {
    CHECK_MESSAGE(!parse_clock(typed), typed);
  }
  CHECK(time_text(1ms) == "0:01");
  CHECK(time_text(90min) == "1:30:00");
  CHECK(time_text(71h) == "2d 23h");
}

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
}

TEST_CASE("a guest cannot wear the mark of an account") {
  CHECK(shown_name({.name = "Astrid", .registered = true}) == "@Astrid");
  CHECK(shown_name({.name = "@Astrid ＠"}) == "(at)Astrid (at)");
}

TEST_CASE("a rating graph spans the lowest rating to the highest") {
  CHECK(rating_graph({{0, 1400}, {0, 1700}, {0, 1530}}, true) == "▁█▄");
  CHECK(rating_graph({{0, 1500}, {0, 1500}}, false) == "__");
}

}  // namespace taflhall::cli
