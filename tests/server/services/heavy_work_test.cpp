#include <future>

#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Astrid and Bran are 200 moves into a game, which `later`, a second server, has not loaded.
struct LongGame : Table {
  static constexpr const char* rules = "dim:7 tfr:i start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";

  LongGame() : Table({.variant = rules, .side = "attackers"}) {
    store::GameLog::Append append{game, 2};
    for (int ply = 0; ply < 200; ++ply) {
      moves.emplace_back(std::array{"d1-c1", "c4-c5", "c1-d1", "c5-c4"}.at(ply % 4));
      append.events.push_back(R"({"type":"moved","at":0,"move":")" + moves.back() + "\"}");
      record += moves.back() + ' ';
    }
    rig.loop.await(rig.store.log.append(append));
  }

  Task<net::HttpResponse> fetch(std::string path, std::string body = "",
                                std::string address = "club") {
    const auto match = later.app.routes.find(path).value();
    const http::Request request{
        {.address = address}, std::string(match.wildcard), http::Query(""), body};
    co_return co_await match.route->handler(request);
  }

  /// The key of the refusal, or nothing.
  std::string refusal_of(Task<net::HttpResponse> answer) {
    const auto response = later.loop.await(server::attempt(std::move(answer)));
    return response ? "" : response.error().key.value_or("");
  }

  Rig later{scratch};
  std::vector<std::string> moves;
  std::string record = std::string("[rules:") + rules + "]\n";
};

/// Keeps a thread of HeavyWork busy for as long as it lives.
struct Occupation {
  std::promise<void> end;
  std::function<std::future_status()> work() {
    return [ended = end.get_future().share()] { return ended.wait_for(1min); };
  }
};

TEST_CASE_FIXTURE(
    LongGame, "long lines and imports wait off the network thread, and no game waits for them") {
  Visitor cara(later, "Cara");
  std::optional<Occupation> busy(std::in_place);
  detach(later.services.work.run("club", busy->work()));
  cara.tell(Analyse{rules, {}, moves, false});
  const auto upload = fetch("/api/import", record);

  Visitor astrid_later(later, astrid.returning());
  astrid_later.ask<Joined>(Join{game});
  astrid_later.ask<Ok>(Move{game, 200, "d1-c1"});
  astrid_later.ask<Analysis>(Analyse{"brandubh", {}, {}, false});
  CHECK(cara.heard<Analysis>().empty());
  CHECK(!upload.await_ready());

  busy.reset();
  cara.await<Analysis>([](const Analysis& line) { return line.history.size() == 200; });
  CHECK(later.loop.await(upload).status == 200);
}

TEST_CASE_FIXTURE(LongGame, "a long game is loaded off the network thread, and a short one on it") {
  const std::string short_game = astrid.ask<Joined>(Create{"brandubh"}).game;
  Visitor cara(later, "Cara");
  std::optional<Occupation> busy(std::in_place);
  detach(later.services.work.load("", busy->work()));
  cara.tell(Watch{game});
  Visitor(later, "Dag").ask<Joined>(Watch{short_game});
  later.pass(0ms);
  CHECK(cara.heard<State>().empty());
  busy.reset();
  cara.await<State>([](const State& state) { return state.ply == 200; });
}

TEST_CASE_FIXTURE(LongGame,
                  "a player's game does not wait for the turn of a stranger who asked first") {
  Visitor cara(later, "Cara");
  Visitor astrid_later(later, astrid.returning());
  later.services.settings.work_by_address = 0ms;
  // This takes the address's turn, and then leaves it with no quota for the watch.
  std::optional<Occupation> busy(std::in_place);
  detach(later.services.work.load("", busy->work()));
  const auto page = fetch("/api/games/" + game);
  later.pass(0ms);
  cara.tell(Watch{game});
  astrid_later.tell(Join{game});
  later.pass(0ms);
  later.pass(0ms);
  busy.reset();
  astrid_later.await<State>([](const State& state) { return state.ply == 200; });
  later.pass(0ms);
  CHECK(cara.heard<Error>().empty());
  CHECK(!cara.heard<State>().empty());
}

TEST_CASE_FIXTURE(Table, "long frames are parsed one at a time, and a short one goes ahead") {
  const Say long_line{game, std::string(60'000, 'a')};
  Visitor cara(rig, "Cara");
  Visitor dag(rig, "Dag");
  cara.tell(long_line);
  dag.tell(long_line);
  CHECK(dag.heard<Error>().empty());
  bran.tell(Ping{});
  CHECK(bran.heard<Pong>().size() == 1);
  dag.await<Error>([](const Error& error) { return error.code == ErrorCode::bad_request; });
}

TEST_CASE_FIXTURE(
    LongGame,
    "a refused upload spends its address's quota of work, which no player's own game needs") {
  later.services.settings.work_by_address = 0ms;
  CHECK(refusal_of(fetch("/api/import", "no game here")) != "");
  CHECK(refusal_of(fetch("/api/import", record)) == "error.too_much_work");
  CHECK(refusal_of(fetch("/api/games/" + game + ".otg")) == "error.too_much_work");
  Visitor cara(later, "Cara");
  CHECK(cara.ask<Error>(Analyse{rules, {}, moves, false}).key == "error.too_much_work");
  CHECK(cara.ask<Error>(Watch{game}).code == ErrorCode::rate_limited);
  Visitor(later, astrid.returning()).ask<Joined>(Join{game});
  CHECK(refusal_of(fetch("/api/games/" + game, "", "elsewhere")) == "");

  later.pass(1min);
  cara.ask<Analysis>(Analyse{rules, {}, moves, false});
}

TEST_CASE_FIXTURE(LongGame, "imported and finished games are stored and shown with no room") {
  const auto first = fetch("/api/import", record + '\n' + record, "one");
  const auto second = fetch("/api/import", record, "another");
  const std::string report = later.loop.await(first).body;
  CHECK(later.loop.await(second).status == 200);
  const std::string mark = R"("game":")";
  const std::string imported = report.substr(report.find(mark) + mark.size(), game.size());
  CHECK(later.loop.await(fetch("/api/games/" + imported)).body.find(R"("ply":200)") !=
        std::string::npos);

  astrid.ask<Ok>(Resign{game});
  const auto page =
      Visitor(later, "Cara").ask<Records>(GetRecords{state().players.at("attackers")->id});
  CHECK(page.text.find("100. c1-d1 c5-c4") != std::string::npos);
  CHECK(later.app.levels().games_loaded == 0);
}

}  // namespace
}  // namespace taflhall::testing
