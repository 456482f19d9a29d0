#include "clients/cli/bot/waiting.hpp"

#include <doctest/doctest.h>

namespace taflhall::cli {

namespace {

TEST_CASE("a slow game holds a bot's place until its opponent has been silent a minute") {
  using namespace std::chrono_literals;
  Game game{.side = "defenders", .state = {.turn = "attackers"}};
  CHECK(!is_left_waiting(game, game.received + 59s));
  CHECK(is_left_waiting(game, game.received + 60s));
  SUBCASE("but not on the bot's own turn") { game.state.turn = "defenders"; }
  SUBCASE("nor in a live game") { game.state.clock = {protocol::IncrementClock{600'000, 0}}; }
  CHECK(!is_left_waiting(game, game.received + 60s));
}

}  // namespace

}  // namespace taflhall::cli
