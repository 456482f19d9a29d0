#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using protocol::ErrorCode;
using protocol::GetHint;

/// Astrid also has a game against Bran.
struct Learner : Table {
  std::string against_computer(const char* variant, const protocol::Setup& setup) {
    const protocol::Create create{
        .variant = variant, .side = setup.turn, .setup = setup, .computer = 1};
    return astrid.ask<protocol::Joined>(create).game;
  }
  static ErrorCode refusal(Visitor& asker, const GetHint& request) {
    return asker.ask<protocol::Error>(request).code;
  }

  std::string lesson = against_computer("brandubh", {"/7/7/1t1K1t1/7/7/7/3t3/", "defenders"});
};

TEST_CASE_FIXTURE(Learner, "a hint goes to the connection that asked, and names its position") {
  Visitor other_tab(rig, astrid.returning());
  other_tab.ask<protocol::Ok>(GetHint{lesson, 0});
  const auto hint = other_tab.await<protocol::Hint>([](const auto& /*any*/) { return true; });
  CHECK(hint.game == lesson);
  CHECK(hint.ply == 0);
  CHECK(hint.move.move == "d3-d1");
  CHECK(astrid.heard<protocol::Hint>().empty());
}

TEST_CASE_FIXTURE(Learner, "a hint is only for the computer's opponent, in the present position") {
  CHECK((refusal(astrid, {game, 0}) == ErrorCode::bad_request));
  CHECK((refusal(bran, {lesson, 0}) == ErrorCode::not_a_player));
  CHECK((refusal(astrid, {lesson, 1}) == ErrorCode::stale_ply));

  astrid.ask<protocol::Ok>(protocol::Move{lesson, 0, "d3-d2"});
  astrid.await<protocol::State>([](const auto& state) { return state.ply == 2; });
  astrid.ask<protocol::Ok>(protocol::Offer{lesson, protocol::Proposal::takeback});
  CHECK((refusal(astrid, {lesson, 0, 0}) == ErrorCode::stale_ply));
  astrid.ask<protocol::Ok>(GetHint{lesson, 0, 1});
  CHECK(astrid.await<protocol::Hint>([](const auto& /*any*/) { return true; }).epoch == 1);

  astrid.ask<protocol::Ok>(protocol::Resign{lesson});
  CHECK((refusal(astrid, {lesson, 0}) == ErrorCode::not_playing));
}

TEST_CASE_FIXTURE(Learner, "there is no hint in a copy of a game against a person, until it ends") {
  play({"d1-d3", "f4-f3"});
  const std::string copy = against_computer("hnefatafl", {state().position, "attackers"});
  CHECK((refusal(astrid, {copy, 0}) == ErrorCode::in_progress));
  astrid.ask<protocol::Ok>(protocol::Resign{game});
  astrid.ask<protocol::Ok>(GetHint{copy, 0});
}

TEST_CASE_FIXTURE(Learner, "hints have a quota") {
  for (int asked = 0; asked < server::Hints::by_address.burst; ++asked)
    Visitor(rig, astrid.returning()).ask<protocol::Ok>(GetHint{lesson, 0});
  CHECK((refusal(astrid, {lesson, 0}) == ErrorCode::rate_limited));
}

}  // namespace
}  // namespace taflhall::testing
