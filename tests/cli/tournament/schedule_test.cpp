#include "clients/cli/tournament/schedule.hpp"

#include <doctest/doctest.h>

#include "clients/cli/tournament/tournament_text.hpp"
#include "sample.hpp"

namespace taflhall::cli {
namespace {

using GameIds = std::vector<std::string>;

protocol::Tournament update_with(protocol::Pairing pairing, int seq) {
  protocol::Tournament update = winter_cup();
  update.partial = true;
  update.seq = seq;
  update.pairings = {std::move(pairing)};
  return update;
}

}  // namespace

TEST_CASE("a partial update changes only the pairings that it has, unless it is stale") {
  Schedule schedule(winter_cup(), "Astrid");
  CHECK(schedule.games() == GameIds{"g2"});
  protocol::Pairing next{.number = 2, .players{"Cian", "Astrid"}, .legs{{.game = "g3"}, {}}};
  schedule.update(update_with(next, 11));
  CHECK(schedule.games() == GameIds{"g2", "g3"});

  const auto stale = update_with(next, 11);
  next.legs[0].points = {1, 0};
  schedule.update(update_with(next, 12));
  schedule.update(stale);
  CHECK(schedule.games() == GameIds{"g2"});
  CHECK(schedule.is_scored("g3"));
}

TEST_CASE("a game is played once, whichever news of it comes first") {
  Schedule schedule(winter_cup(), "Astrid");
  schedule.note_ended("g2");
  for (const char* game : {"g1", "g2", "g3", "g3"})
    schedule.hear({.kind = "tournament", .game = game, .tournament = "cup"});
  schedule.hear({.kind = "tournament", .game = "elsewhere", .tournament = "league"});
  CHECK(schedule.games() == GameIds{"g3"});
  schedule.update(update_with({.number = 2, .players{"Cian", "Astrid"}, .legs{{"g3"}, {}}}, 11));
  CHECK(schedule.games() == GameIds{"g3"});
}

TEST_CASE("one who has withdrawn plays out the game that has started") {
  protocol::Tournament cup = winter_cup();
  cup.standings[1].withdrawn = "left";
  Schedule schedule(cup, "Astrid");
  CHECK(!schedule.is_finished());
  schedule.note_ended("g2");
  CHECK(schedule.is_finished());
  CHECK(narrate_prospects(schedule) == "You have withdrawn from this tournament.");
}

TEST_CASE("a player is told what they are waiting for") {
  protocol::Tournament cup = winter_cup();
  CHECK(narrate_prospects({cup, "Cian"}) == "You have a bye. Waiting for the round to end.");
  CHECK(narrate_prospects({cup, "Bran"}) == "Your next game is ready.");
  cup.pairings[0].legs[1].game.reset();
  CHECK(narrate_prospects({cup, "Bran"}) == "Waiting for your next game.");
  cup.pairings[0].legs[1].points = {1, 0};
  cup.paused = true;
  CHECK(narrate_prospects({cup, "Bran"}) == "Waiting for the organiser to go on.");
  cup.pairings[0].winner = "Astrid";
  CHECK(narrate_prospects({cup, "Bran"}).starts_with("You have no more games."));
  cup.status = protocol::TournamentStatus::over;
  CHECK(narrate_prospects({cup, "Bran"}) == "You came 2nd of 3.");
}

}  // namespace taflhall::cli
