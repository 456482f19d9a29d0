#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"
#include "server/explorer/archives/add_archive.hpp"
#include "server/explorer/archives/archive_counter.hpp"
#include "server/explorer/archives/archive_table.hpp"
#include "server/explorer/tally.hpp"
#include "tests/server/site/club.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
namespace explorer = server::explorer;

struct Explored : Club {
  /// Astrid has the attackers.
  std::string play(std::string_view moves, const Create& create = {"hnefatafl"}) {
    std::string game = start_game(create);
    std::int64_t ply = 0;
    for (const auto move : core::scan::split(moves, " ")) {
      (ply % 2 == 0 ? astrid : bran).ask<Ok>(Move{game, ply, std::string(move)});
      ++ply;
    }
    return game;
  }

  nlohmann::json explore(const std::string& query) {
    for (int tries = 0;; ++tries) {
      REQUIRE(tries < 1000);
      rig.pass(100ms);
      const bool has_query_variant = query.find("variant=") != std::string::npos;
      auto answer = nlohmann::json::parse(
          get("/api/explorer", has_query_variant ? query : query + "&variant=hnefatafl").body);
      if (!answer.value("counting", false)) return answer;
    }
  }

  /// Each as "MOVE GAMES: ATTACKERS' WINS-DRAWS-DEFENDERS' WINS", or else the refusal's code.
  std::string rows(const std::string& query) {
    const nlohmann::json answer = explore(query);
    if (answer.contains("code")) return answer["code"];
    std::vector<std::string> texts;
    for (const auto& row : answer["moves"]) {
      texts.push_back(fmt::format("{} {}: {}-{}-{}", row["move"].get<std::string>(),
                                  row["games"].get<int>(), row["wins"]["attackers"].get<int>(),
                                  row["draws"].get<int>(), row["wins"]["defenders"].get<int>()));
    }
    return core::scan::join(texts, ", ");
  }

  /// How many were added, known, unplayed and at fault.
  std::string add_archive(const std::string& text) {
    const auto path = scratch.location.file.parent_path() / "archive.txt";
    std::ofstream(path) << text;
    const auto totals = explorer::add_archive(
        path, "hnefatafl", [&] { return scratch.location; },
        [&](const std::string& line) { said += line + '\n'; });
    return fmt::format("{} {} {} {}", totals.added, totals.known, totals.unplayed, totals.faults);
  }

  std::string said;
};

TEST_CASE_FIXTURE(Explored, "mirror images and transpositions are merged, and shown as asked") {
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3 h1-h2 e5-b5")});
  astrid.ask<Ok>(Resign{play("h11-h9 f8-f9 d11-d10 g7-j7")});
  const std::string drawn = play("h1-h2 f4-f3 d1-d3 g5-g4");
  for (Visitor* player : {&astrid, &bran}) player->ask<Ok>(Offer{drawn, Proposal::draw});

  CHECK(rows("") == "d1-d3 2: 1-0-1, d1-d2 1: 0-1-0");
  CHECK(explore("")["moves"][0]["mirrors"].size() == 7);
  CHECK(rows("moves=a4-c4") == "d6-c6 2: 1-0-1");
  CHECK(rows("moves=d1-d3,f4-f3,h1-h2") == "e5-b5 2: 1-0-1, g5-g4 1: 0-1-0");
  CHECK(rows("moves=h1-h3,f4-f3,d1-d2") == "g5-j5 2: 1-0-1, e5-e4 1: 0-1-0");

  const auto last = explore("moves=h1-h3,f4-f3,d1-d2,e5-e4");
  CHECK(last["moves"].empty());
  CHECK(last["draws"] == 1);
  CHECK(last["samples"][0]["game"] == drawn);
  CHECK(last["samples"][0]["ply"] == 4);
}

TEST_CASE_FIXTURE(Explored,
                  "only finished public games count, each under its own rules and start") {
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3", {.variant = "hnefatafl", .is_private = true})});
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3", {.variant = "hnefatafl", .opponent = bran.id()})});
  bran.ask<Ok>(Abort{play("d1-d3")});
  play("d1-d3 f4-f3");
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3", {"fetlar"})});
  const std::string rules = "dim:7 name:Ours start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
  bran.ask<Ok>(Resign{play("d2-c2 c4-c5", {rules})});
  const std::string sparse = "/3t7/11/11/11/11/5K5/11/11/11/11/11/";
  bran.ask<Ok>(
      Resign{play("d1-d2 f6-f5", {.variant = "hnefatafl", .setup = Setup{sparse, "attackers"}})});

  CHECK(rows("").empty());
  CHECK(rows("player=Astrid").empty());
  CHECK(rows("variant=fetlar") == "d1-d3 1: 1-0-0");
  CHECK(rows("variant=" + rules) == "d2-c2 1: 1-0-0");
  CHECK(rows("position=" + sparse) == "d1-d2 1: 1-0-0");
}

TEST_CASE_FIXTURE(Explored,
                  "games are chosen by source, player and side, and a bad query says why") {
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3")});
  add_archive("h1-h3 f4-f3,0,0,White\nh1-h3,0,0,Ongoing\n");
  const std::map<std::string, std::string> expected{
      {"moves=&player=", "d1-d3 3: 1-0-1"},
      {"source=server", "d1-d3 1: 1-0-0"},
      {"source=archives", "d1-d3 2: 0-0-1"},
      {"player=astrid", "d1-d3 1: 1-0-0"},
      {"player=Astrid&side=defenders", ""},
      {"side=defenders&player=" + bran.id(), "d1-d3 1: 1-0-0"},
      {"player=Mira", ""},
      {"player=Nobody", "no_such_player"},
      {"player=Astrid&side=gold", "bad_request"},
      {"player=Astrid&source=archives", "bad_request"},
      {"side=attackers", "bad_request"},
      {"source=books", "bad_request"},
      {"variant=", "bad_request"},
      {"variant=chess", "unknown_variant"},
      {"variant=fidchell&hand.gold=few", "bad_request"},
      {"position=/7/", "bad_position"},
      {"moves=d1-d3,d3-d4", "illegal_move"},
      {"moves=castle", "illegal_move"}};
  for (const auto& [query, answer] : expected) {
    const std::string& asked = query;
    CHECK_MESSAGE(rows(asked) == answer, asked);
  }
  set_access(Access::members);
  CHECK(rows("") == "members_only");
}

TEST_CASE_FIXTURE(Explored, "a game is said to wait for counting from the moment that it ends") {
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3")});
  const auto at_once = nlohmann::json::parse(get("/api/explorer", "variant=hnefatafl").body);
  CHECK(at_once["games"] == 0);
  CHECK(at_once["counting"] == true);
  CHECK(explore("")["games"] == 1);
}

TEST_CASE_FIXTURE(Explored, "a sample does not show a name that has been removed") {
  bran.ask<Ok>(Resign{play("d1-d3 f4-f3")});
  const auto defender = [&] { return explore("")["samples"][0]["players"]["defenders"]; };
  CHECK(defender() == "Bran");
  const std::string name = moderate(mira, bran, Measure::remove_name).player.name;
  for (int tries = 0; tries < 100 && defender() != name; ++tries) rig.pass(1s);
  CHECK(defender() == name);
}

TEST_CASE_FIXTURE(Explored, "an archive's game counts once, however it is written") {
  CHECK(add_archive("d1-d3 e5-e2,0,0,Black\nd1-d3 d3-d4,0,0,White\ntimeout,0,0,\n"
                    "d1-d3 e5-e2,0,0,Black\nd1-d3 e5-e2,0,0,Draw\n") == "2 1 1 1");
  CHECK(said.find("archive.txt: line 2: ") != std::string::npos);
  CHECK(said.ends_with("games counted: 2 of 2\n"));
  CHECK(add_archive("1. D1D3 E5E2\r\nBlack won.\r\n") == "0 1 0 0");

  const auto between = [](const char* attackers, const char* defenders) {
    return fmt::format("[attackers:{}]\n[defenders:{}]\n[result:1]\n\n1. d1-d3 e5-e2\n", attackers,
                       defenders);
  };
  CHECK(add_archive(between("Ulf", "Gro")) == "0 1 0 0");
  CHECK(add_archive(between("ULF", "GRO")) == "0 1 0 0");
  CHECK(add_archive(between("Gro", "Ulf")) == "1 0 0 0");
  CHECK(rows("") == "d1-d3 3: 2-1-0");
  const auto sample = explore("moves=h1-h3")["samples"][0];
  CHECK(sample["players"]["attackers"] == "Gro");
  CHECK(sample["move"] == "g5-g2");
  CHECK(sample["moves"] == nlohmann::json::array({"d1-d3", "e5-e2"}));

  const std::string own = play("d1-d2 f4-f3");
  bran.ask<Ok>(Resign{own});
  CHECK(rows("source=server") == "d1-d2 1: 1-0-0");
  CHECK(add_archive(get("/api/games/" + own + ".otg").body) == "0 1 0 0");
}

TEST_CASE_FIXTURE(Explored,
                  "counting that is cut short, or done by two at once, counts nothing twice") {
  constexpr int games = 60;
  std::int64_t visits = 0;
  for (int number = 0; number < games; ++number) {
    core::records::RecordedGame recorded{core::Game(core::find_preset("hnefatafl"))};
    core::Game& game = recorded.game;
    while (game.ply() < explorer::counted_plies && !game.outcome()) {
      const core::MoveList moves = game.legal_moves();
      game.play(moves[(number + game.ply() * game.ply()) % moves.size()]);
    }
    visits += std::ssize(core::openings::Book(game.rules())
                             .visits(game.start(), core::openings::moves_of(game), 40));
    write([&](store::Sql& sql) {
      explorer::archive_table::add(sql, explorer::ArchivedGame::of(recorded));
    });
  }
  const auto visits_counted = [&] {
    return rig.loop.await(rig.store.database.read([](store::Sql& sql) {
      return sql.query("SELECT sum(games) FROM explorer_tallies", {}).at(0).integer(0);
    }));
  };
  explorer::GuestWriter one(scratch.location);
  explorer::GuestWriter other(scratch.location);
  const auto die = [](auto, auto) { throw std::runtime_error("killed"); };
  CHECK_THROWS(explorer::count_archives(one, die));
  CHECK(visits_counted() < visits);
  explorer::count_archives(one,
                           [&](auto, auto) { explorer::count_archives(other, [](auto, auto) {}); });
  CHECK(visits_counted() == visits);
  CHECK(explore("")["games"] == games);
}

}  // namespace
}  // namespace taflhall::testing
