#include "clients/cli/tournament/tournament_view.hpp"

#include <doctest/doctest.h>

#include "clients/cli/tournament/standings_view.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/view/narration.hpp"
#include "sample.hpp"

namespace taflhall::cli {
namespace {

constexpr Display window_of_80{.width = 80, .is_watched = true};

}  // namespace

TEST_CASE("a tournament shows what decided a place, its rulings and its running games") {
  protocol::Tournament cup = winter_cup();
  cup.standings[1].tie_break = {"buchholz", 4, 2.5};
  cup.standings[2].rank = 3;
  cup.pairings[0].legs[0].ruling = "The lights failed";
  CHECK(plain(draw_tournament(cup, "Bran", window_of_80)) == R"(Winter Cup  by @Orla
Swiss, brandubh, 5+3, 3 players
Round 1 of 3.

  #  Player      Points  Games
  1  Cian           2.0      2
  2  Astrid         0.5      2  ahead on Buchholz, 4 to 2.5
  3  Bran (you)     0.5      2

The organiser's rulings
  Round 1, Astrid v Bran, 0.5-0.5: "The lights failed"

Being played
  g2  Astrid v Bran
)");
}

TEST_CASE("a large table fits a window, and keeps the player's own row") {
  protocol::Tournament cup = winter_cup();
  cup.standings.clear();
  for (int rank = 1; rank <= 200; ++rank) {
    cup.standings.push_back(placed(rank, "Bran the Blessed the " + ordinal(rank), 1));
    cup.standings.back().tie_break = {"sonneborn_berger", 112.25, 110.75};
  }
  for (int rows = 0; rows <= 24; ++rows) {
    const Block block = draw_own_standings(cup, "Bran the Blessed the 111th", window_of_80, rows);
    CHECK(std::ssize(block) <= rows);
    CHECK(width_of(block) <= 80);
    if (rows >= 4) CHECK(plain(block).find("111th (you)") != std::string::npos);
  }
}

TEST_CASE("the final comes before the groups, and a player waits at their own table") {
  protocol::Tournament cup = winter_cup();
  cup.tables = {
      {1, {placed(1, "Astrid", 2)}}, {2, {placed(1, "Bran", 2)}}, {0, {placed(1, "Astrid", 1)}}};
  const std::string all = plain(draw_standings(cup, "", window_of_80));
  CHECK(all.starts_with("  #  Final"));
  CHECK(all.find("Group 1") < all.find("Group 2"));
  CHECK(plain(draw_own_standings(cup, "Astrid", window_of_80, 9)).starts_with("  #  Final"));
  CHECK(plain(draw_own_standings(cup, "Bran", window_of_80, 9)).starts_with("  #  Group 2"));
}

TEST_CASE("a knockout says what settled a tied match") {
  protocol::Tournament cup = winter_cup();
  cup.pairings[0].winner = "Astrid";
  cup.pairings[0].won_by = "seed";
  CHECK(plain(draw_standings(cup, "", window_of_80)).ends_with("out in round 1 on seed\n"));
}

TEST_CASE("a tournament is listed once, and in a pipe on one line") {
  const protocol::TournamentCard card = card_of(winter_cup());
  protocol::Tournaments lists{.running{card}, .own{card}};
  lists.own[0].role = "entrant";
  CHECK(plain(draw_tournaments(lists, {})) ==
        "Your tournaments\n"
        "  cup  Winter Cup  round 1 of 3; you are entered  Swiss, brandubh, 5+3, 3 players\n");
  CHECK(draw_tournaments({}, {}).empty());
}

TEST_CASE("nobody is praised for a forfeit, and a ruling has its reason") {
  Game game{.side = "attackers"};
  game.state.status = protocol::Status::over;
  game.state.result = protocol::Result{"defenders", "forfeit"};
  game.state.verdict = "The defenders win.";
  CHECK(narrate_status(game) == "The defenders win.");
  game.state.result->reason = "adjudication";
  game.state.ruling = "Outside help";
  CHECK(narrate_status(game) == R"(The defenders win. Reason: "Outside help")");
}

}  // namespace taflhall::cli
