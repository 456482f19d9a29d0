#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using protocol::Preview;
using protocol::Prospects;

TEST_CASE_FIXTURE(Table, "preview: each move is tried by itself, even in one's own game") {
  play({"d1-d3", "f4-f3"});
  const protocol::Setup present{state().position, "attackers"};
  CHECK(astrid.ask<Prospects>(Preview{"hnefatafl", present, {"d3-e3", "d3-d4"}}).moves.size() == 2);

  const protocol::Setup pincer{"/7/2tT3/4t2/7/1K5/7/7/", "attackers"};
  const auto moves = astrid.ask<Prospects>(Preview{"brandubh", pincer, {"e3-e2", "e3-e4"}}).moves;
  CHECK(moves.at(0).captures == std::vector<std::string>{"d2"});
  CHECK(!moves.at(0).result);
  CHECK(moves.at(1).captures.empty());
}

TEST_CASE_FIXTURE(Table, "preview: giving up the last piece loses") {
  const protocol::Setup last{"/1G5/S1S4/7/7/7/7/7/", "gold"};
  const auto prospect = astrid.ask<Prospects>(Preview{"fidchell", last, {"b1-b2"}}).moves.at(0);
  CHECK(prospect.captures == std::vector<std::string>{"b2"});
  CHECK(prospect.result.value().winner == "silver");
  CHECK(prospect.result.value().reason == "eliminated");
}

TEST_CASE_FIXTURE(Table, "preview: a refusal says why") {
  const auto refusal = [&](std::vector<std::string> moves) {
    return astrid.ask<protocol::Error>(Preview{"hnefatafl", {}, std::move(moves)});
  };
  CHECK(refusal({"d1-d3", "d1-a1"}).message == "Only the king may stop on a1.");
  CHECK((refusal({"north"}).code == protocol::ErrorCode::illegal_move));
  CHECK((refusal(std::vector<std::string>(129, "d1-d3")).code == protocol::ErrorCode::bad_request));
}

}  // namespace
}  // namespace taflhall::testing
