#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Two accounts, of which Astrid's is about to go.
struct Departing : Table {
  /// As the operator does, in another process: the server has heard nothing yet.
  void ban(bool is_banned = true) {
    rig.loop.await(rig.store.database.write(
        [&](store::Sql& sql) { server::AccountTable::set_banned(sql, astrid_id, is_banned); }));
  }
  /// As far as a node gets that dies straight after its first transaction.
  void close() { rig.loop.await(server::AccountTable(rig.store).close(astrid_id)); }

  static std::int64_t count(Rig& node, const char* statement) {
    return node.loop.await(node.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }
  static void finish_departures(Rig& node) {
    for (int n = 0; n < 20 && count(node, "SELECT count(*) FROM departures") > 0; ++n)
      node.pass(3s);
    REQUIRE(count(node, "SELECT count(*) FROM departures") == 0);
  }
  static State state_of(Visitor& visitor, const std::string& id) {
    visitor.ask<Joined>(Watch{id});
    return visitor.heard<State>().back();
  }

  std::string start_rated() {
    std::string id = astrid.ask<Joined>(Create{.variant = "tablut", .rated = true}).game;
    bran.ask<Joined>(Join{id});
    return id;
  }

  std::string astrid_id = astrid.ask<Account>(Register{"Astrid", "long enough"}).player.id;
  std::string bran_id = bran.ask<Account>(Register{"Bran", "long enough"}).player.id;
};

TEST_CASE_FIXTURE(Departing, "a departed player starts no game, before any node has noticed") {
  const Seek seek{"brandubh", PerMoveClock{86'400'000}};
  const std::string sought = astrid.ask<Joined>(seek).game;
  const std::string sent = astrid.ask<Joined>(Create{.variant = "tablut", .opponent = "Bran"}).game;
  const Create to_astrid{.variant = "tablut", .opponent = "Astrid"};
  const std::string received = bran.ask<Joined>(to_astrid).game;
  astrid.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});

  ErrorCode told = ErrorCode::banned;
  SUBCASE("banned") { ban(); }
  SUBCASE("closed") {
    close();
    told = ErrorCode::bad_token;
  }
  CHECK(bran.ask<Error>(Join{sought}).code == ErrorCode::game_full);
  CHECK(bran.ask<Error>(Join{sent}).code == ErrorCode::game_full);
  CHECK(bran.ask<Error>(Accept{game, Proposal::rematch}).code == ErrorCode::no_such_player);
  CHECK(bran.ask<Error>(to_astrid).code == ErrorCode::no_such_player);
  const std::string own = bran.ask<Joined>(seek).game;
  CHECK(own != sought);
  CHECK(astrid.ask<Error>(Join{received}).code == told);
  CHECK(astrid.ask<Error>(Create{"tablut"}).code == told);
  CHECK(astrid.ask<Error>(Say{game, "still here"}).code == told);
  CHECK(count(rig, "SELECT count(*) FROM chat") == 0);

  finish_departures(rig);
  for (const std::string& id : {sought, sent, received})
    CHECK(state_of(bran, id).result.value().reason == "aborted");
  CHECK(Visitor(rig, "Cara").ask<Joined>(seek).game == own);
}

TEST_CASE_FIXTURE(Departing, "a departed player's game goes on if the ban is lifted") {
  ban();
  finish_departures(rig);
  ban(false);
  Visitor back(rig, astrid.returning());
  back.ask<Ok>(Move{game, 0, "d1-d3"});
  back.ask<Joined>(Create{"tablut"});
}

TEST_CASE_FIXTURE(Departing, "a departed account is rated as it was, even across a crash") {
  bran.ask<Ok>(Resign{start_rated()});
  const std::string rated = start_rated();
  close();
  CHECK(bran.ask<Leaderboard>(GetLeaderboard{"tablut"}).standings.size() == 1);

  Rig restarted(scratch);
  finish_departures(restarted);
  Visitor again(restarted, bran.returning());
  const State ended = state_of(again, rated);
  CHECK(ended.rating_change.value().at(ended.result.value().winner.value()) == 229);
  CHECK(count(restarted, "SELECT count(*) FROM games WHERE status <> 'over'") == 0);
  CHECK(count(restarted, "SELECT count(*) FROM ratings") == 1);
}

TEST_CASE_FIXTURE(Departing, "a departed player's rematch is called off if it was just agreed") {
  astrid.ask<Ok>(Resign{game});
  const std::string rematch = "0123456789ab";
  const std::int64_t seq = state().seq;
  store::GameLog::Append agreed{.game = game, .expected_seq = seq};
  agreed.events = {R"({"type":"rematched","at":1,"game":"0123456789ab"})"};
  agreed.news = {store::Feed::Kind::rematch_agreed};
  ban();
  rig.loop.await(rig.store.log.append(agreed));

  Rig restarted(scratch);
  for (int n = 0; n < 20 && count(restarted, "SELECT count(*) FROM games") < 2; ++n)
    restarted.pass(3s);
  Visitor again(restarted, bran.returning());
  CHECK(state_of(again, rematch).result.value().reason == "aborted");
}

}  // namespace
}  // namespace taflhall::testing
