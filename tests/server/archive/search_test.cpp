#include "tests/server/site/club.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Games a to e are played a day apart, from 4 October 2024.
struct Archived : Club {
  Archived() {
    bran.ask<Ok>(Resign{next({"hnefatafl"})});
    astrid.ask<Ok>(Resign{next({"tablut"})});
    const std::string drawn = next({"hnefatafl"});
    for (Visitor* player : {&astrid, &bran}) player->ask<Ok>(Offer{drawn, Proposal::draw});
    bran.ask<Ok>(Resign{next({.variant = "hnefatafl", .opponent = bran.id()})});
    next({.variant = "tablut", .opponent = bran.id(), .listed = true});
  }

  std::string next(const Create& create) {
    if (!games.empty()) rig.pass(24h);
    return games.emplace_back(start_game(create));
  }

  std::string found(const std::string& query) {
    const net::HttpResponse response = get("/api/games", query);
    if (response.status != 200) return std::to_string(response.status);
    std::map<std::size_t, char> letters;
    for (std::size_t n = 0; n < games.size(); ++n)
      letters[response.body.find(games[n])] = static_cast<char>('a' + n);
    letters.erase(std::string::npos);
    std::string in_order;
    for (const auto& [place, letter] : letters) in_order += letter;
    return in_order;
  }

  std::vector<std::string> games;
};

TEST_CASE_FIXTURE(Archived, "public games are found by player, variant, side, result and date") {
  const std::map<std::string, std::string> expected{
      {"", "ecba"},
      {"player=astrid&variant=", "ecba"},
      {"player=Mira", ""},
      {"variant=tablut", "eb"},
      {"variant=tablut&status=over", "b"},
      {"player=Astrid&side=defenders", ""},
      {"player=Astrid&result=win", "a"},
      {"player=" + bran.id() + "&result=win&variant=tablut&side=defenders", "b"},
      {"side=attackers&result=loss", "b"},
      {"result=draw", "c"},
      {"since=2024-10-05&until=2024-10-06", "cb"},
      {"since=2030-01-01", ""},
      {"player=Astrid&limit=2", "ec"},
      {"player=Nobody", "404"},
      {"since=2024-02-30", "400"},
      {"side=left", "400"},
      {"variant=chess", "400"}};
  for (const auto& [query, letters] : expected) {
    const std::string& asked = query;
    CHECK_MESSAGE(found(asked) == letters, asked);
  }
  const std::string page = get("/api/games", "player=Astrid&limit=2").body;
  const std::string next = std::to_string(std::stoll(page.substr(page.rfind(":\"") + 2)));
  CHECK(found("player=Astrid&limit=2&before=" + next) == "ba");
}

TEST_CASE_FIXTURE(Archived,
                  "a profile's scores count private games only for those who played them") {
  const auto score = [](const std::optional<BySide<Tally>>& tallies) {
    const Tally& tally = tallies.value().at("attackers");
    return std::array{tally.wins, tally.draws, tally.losses};
  };
  const Profile for_mira = mira.ask<Profile>(GetProfile{"Astrid"});
  CHECK(score(for_mira.by_side) == std::array<std::int64_t, 3>{1, 1, 1});
  CHECK(for_mira.head_to_head.value().empty());
  CHECK(score(astrid.ask<Profile>(GetProfile{"Astrid"}).by_side)[0] == 2);
  CHECK(score(bran.ask<Profile>(GetProfile{"Astrid"}).head_to_head)[0] == 2);
}

TEST_CASE_FIXTURE(Club, "a listed challenge is private until it starts") {
  const std::string game =
      astrid.ask<Joined>(Create{.variant = "tablut", .opponent = bran.id(), .listed = true}).game;
  CHECK(bran.heard<Challenge>().at(0).card.listed);
  CHECK(get("/api/games").body.find(game) == std::string::npos);
  bran.ask<Joined>(Join{game});
  CHECK(rig.loop.await(rig.store.games.public_overview(1)).playing_count == 1);
  CHECK(rig.loop.await(rig.store.games.best_for_tv(1)).at(0).game == game);
}

/// Copies of game a with its keys, and as many more players.
constexpr const char* add_ten_thousand_games = R"sql(
  CREATE TEMP TABLE more AS
    WITH RECURSIVE numbers (n) AS (SELECT max(number) + 1 FROM games UNION ALL SELECT n + 1 FROM numbers LIMIT 10000)
    SELECT n FROM numbers;
  INSERT INTO games (number, id, status, private, created_ms, strength, card)
    SELECT n, n, status, private, 2e12 + n, 0, card FROM more, games WHERE number = 1;
  INSERT INTO game_keys SELECT search_key, n FROM more, game_keys WHERE number = 1;
  INSERT INTO players (id, name, name_key, folded_name, password, bot, created_ms)
    SELECT printf('%012d', n), n, n, n, iif(n % 2, 'hash', NULL), 0, 0 FROM more;
)sql";

TEST_CASE_FIXTURE(Archived,
                  "a search or a page of the directory costs no more in a larger archive") {
  if (rig.store.database.is_shared()) return;  // only SQLite counts its steps
  const auto steps_so_far = [&] {
    return rig.loop.await(rig.store.database.read([](store::Sql& sql) {
      return sql.query("SELECT sum(nstep) FROM sqlite_stmt", {}).at(0).integer(0);
    }));
  };
  const auto cost_with_more_games = [&] {
    scratch.location.open(store::Access::write)->run_script(add_ten_thousand_games);
    const std::int64_t before = steps_so_far();
    for (const char* query :
         {"player=Astrid", "player=Astrid&result=draw", "variant=tablut&side=defenders",
          "until=2024-10-05", "player=Mira&since=2024-10-05"})
      CHECK(get("/api/games", query).status == 200);
    bran.ask<Profile>(GetProfile{"Astrid"});
    for (const char* search : {"", "ol"}) bran.ask<Directory>(GetPlayers{search});
    for (const char* only : {"staff", "banned", "muted", "applicants"})
      mira.ask<StaffPlayers>(GetStaffPlayers{.only = only});
    return steps_so_far() - before;
  };
  const std::int64_t with_fewer = cost_with_more_games();
  CHECK(cost_with_more_games() < with_fewer + 2000);
}

}  // namespace
}  // namespace taflhall::testing
