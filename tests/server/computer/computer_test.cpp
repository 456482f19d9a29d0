#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using protocol::ErrorCode;
using protocol::Proposal;

struct Solo {
  void start(protocol::Create create) {
    create.computer = create.computer.value_or(1);
    game = astrid.ask<protocol::Joined>(create).game;
  }
  protocol::State own_turn(std::int64_t ply) {
    return astrid.await<protocol::State>(
        [&](const auto& state) { return state.legal && state.ply >= ply; });
  }
  void play(const protocol::State& state) {
    astrid.ask<protocol::Ok>(protocol::Move{game, state.ply, state.legal->front(), state.epoch});
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor astrid{rig, "Astrid"};
  std::string game;
};

TEST_CASE_FIXTURE(Solo,
                  "the computer opens, grants a takeback and a rematch, and declines a draw") {
  start({"brandubh", "defenders"});
  const auto opened = own_turn(1);
  CHECK(opened.players.at("attackers")->computer == 1);
  play(opened);
  own_turn(3);
  astrid.ask<protocol::Ok>(protocol::Offer{game, Proposal::takeback});
  CHECK(astrid.heard<protocol::State>().back().position == opened.position);
  CHECK((astrid.ask<protocol::Error>(protocol::Offer{game, Proposal::draw}).code ==
         ErrorCode::no_offer));

  astrid.ask<protocol::Ok>(protocol::Resign{game});
  astrid.ask<protocol::Ok>(protocol::Offer{game, Proposal::rematch});
  game = astrid.heard<protocol::Joined>().back().game;
  play(own_turn(0));
  CHECK(own_turn(2).last->side == "defenders");
}

TEST_CASE_FIXTURE(Solo, "the computer takes both halves of silver's double turn") {
  start({.variant = "fidchell",
         .side = "gold",
         .setup = protocol::Setup{"/G5G/7/7/7/7/7/S5S/", "silver", {{{"silver", 1}}}}});
  const auto state = own_turn(1);
  CHECK(state.ply == 2);
  CHECK(state.last->side == "silver");
}

TEST_CASE_FIXTURE(Solo,
                  "the computer is always here, and is not flagged while the server is busy") {
  start(
      {.variant = "hnefatafl", .side = "attackers", .clock = protocol::IncrementClock{600'000, 0}});
  play(own_turn(0));
  const auto state = own_turn(2);
  rig.pass(std::chrono::minutes(2));
  CHECK(astrid.heard<protocol::Presence>().back().online.at("defenders"));
  CHECK((astrid.ask<protocol::Error>(protocol::Claim{game}).code == ErrorCode::no_offer));
  play(state);
  rig.now += std::chrono::hours(1);
  CHECK(own_turn(4).clock->remaining_ms.at("defenders") == 0);
}

TEST_CASE_FIXTURE(Solo, "a game against the computer needs a level that exists, and is not rated") {
  for (const protocol::Create& create :
       {protocol::Create{.variant = "tablut", .computer = 0},
        protocol::Create{.variant = "tablut", .computer = 9},
        protocol::Create{.variant = "tablut", .rated = true, .computer = 2},
        protocol::Create{.variant = "tablut", .opponent = "Bran", .computer = 2}}) {
    CHECK((astrid.ask<protocol::Error>(create).code == ErrorCode::bad_request));
  }
}

TEST_CASE_FIXTURE(Solo, "a bot stays marked, and cannot take a person's token") {
  const Visitor first(rig, protocol::Hello{.name = "Raven", .bot = true});
  Visitor again(rig, first.returning());
  again.ask<protocol::Ok>(protocol::Rename{"Crow"});
  again.ask<protocol::Joined>(protocol::Create{"brandubh", "attackers"});
  CHECK(again.heard<protocol::State>().back().players.at("attackers")->bot == true);

  protocol::Hello borrowed = astrid.returning();
  borrowed.bot = true;
  CHECK((Visitor(rig).ask<protocol::Error>(borrowed).code == ErrorCode::bad_request));
}

}  // namespace
}  // namespace taflhall::testing
