#include "tests/server/rig.hpp"

namespace taflhall::testing {

namespace {

using namespace protocol;

/// Asks as a tournament or a timer would: with no connection.
struct Socketless : Table {
  template <class Reply>
  Reply run(const server::Actor& actor, const Request& request) {
    const Event reply = rig.loop.await(rig.run(actor, request));
    INFO(to_json(reply));
    REQUIRE(std::holds_alternative<Reply>(reply));
    return std::get<Reply>(reply);
  }

  server::Actor cara{run<Welcome>({.address = "elsewhere"}, Hello{.name = "Cara"}).player,
                     "elsewhere"};
};

TEST_CASE_FIXTURE(Socketless, "a game can be made and played with no connection") {
  const std::string astrid_id = state().players.at("attackers")->id;
  game =
      run<Joined>(cara, Create{.variant = "brandubh", .side = "attackers", .opponent = astrid_id})
          .game;
  CHECK(astrid.heard<Challenge>().at(0).card.game == game);
  astrid.ask<Joined>(Join{game});
  run<Ok>(cara, Move{game, 0, "d1-c1"});
  CHECK(astrid.heard<State>().back().ply == 1);
  run<Ok>(cara, Say{game, "Hello"});
  CHECK(astrid.heard<Chat>().at(0).text == "Hello");
  run<Ok>(cara, Resign{game});
  run<Ok>(cara, GetReview{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  run<Ok>(cara, Accept{game, Proposal::rematch});
  CHECK(astrid.heard<State>().back().series.value().number == 2);

  run<Joined>(cara, Watch{game});
  run<Ok>(cara, Leave{game});
  run<Joined>(cara, Seek{"tablut"});
  CHECK(run<Lobby>(cara, GetLobby{}).open.size() == 1);
  CHECK(!run<Analysis>(cara, Analyse{"brandubh"}).search);
}

TEST_CASE_FIXTURE(Socketless, "coming another way skips no quota") {
  for (int n = 0; n < 32; ++n) run<Joined>(cara, Create{"fidchell"});
  const Error error = run<Error>(cara, Create{"fidchell"});
  CHECK(error.key == "error.too_many_waiting_games");
  CHECK((error.args == words::Args{{"count", 32}}));
  CHECK(run<Error>({}, Create{"fidchell"}).code == ErrorCode::hello_required);
}

}  // namespace

/// Not file-local, or g++ warns of the coroutine frames that the dispatcher makes for it.
struct Faulty {
  Task<Pong> after_waiting(const server::Actor& /*actor*/, const Ping& /*request*/) {
    co_await delay.task();
    throw std::out_of_range("a fault");
  }
  Task<Tv> at_once(const server::Actor& /*actor*/, const GetTv& /*request*/) { throw Failure(); }

  Promise<> delay;
};

namespace {

TEST_CASE_FIXTURE(Table, "an operation that throws is still answered, and only once") {
  Faulty faulty;
  rig.services.operations.add(&faulty, &Faulty::after_waiting);
  rig.services.operations.add(&faulty, &Faulty::at_once);
  astrid.tell(Ping{});
  CHECK(astrid.heard<Error>().empty());
  faulty.delay.fulfil();
  CHECK(astrid.ask<Error>(GetTv{}).key == "error.store_unavailable");
  astrid.ask<Ok>(Move{game, 0, "d1-d3"});
  REQUIRE(astrid.heard<Error>().size() == 1);
  CHECK(astrid.heard<Error>().front().key == "error.internal");
}

TEST_CASE("a request with no operation is found at start-up") {
  CHECK_THROWS_AS(server::Dispatcher().check_complete(), std::logic_error);
}

}  // namespace

}  // namespace taflhall::testing
