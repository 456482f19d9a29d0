#include <set>

#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using protocol::Analyse;
using Moves = std::vector<std::string>;

const protocol::Setup king_runs{"/7/7/1t1K1t1/7/7/7/3t3/", "defenders"};

TEST_CASE_FIXTURE(Table, "analysis gives the legal moves, and then the best lines") {
  const auto board = astrid.ask<protocol::Analysis>(Analyse{"brandubh", king_runs});
  CHECK(std::ranges::count(board.legal, "d3-d1") == 1);
  const auto found =
      astrid.await<protocol::Evaluation>([](const auto& event) { return event.done; });
  CHECK(found.search == board.search);
  CHECK(found.assessment.win_in == 3);
  CHECK(found.assessment.chances == 0);
  CHECK(found.assessment.win_in_moves == 2);
  CHECK(found.line.front().move == "d3-d1");
  const auto& others = found.alternatives.value();
  REQUIRE(others.size() == 2);
  CHECK(std::set{found.line[0].move, others[0].line.at(0).move, others[1].line.at(0).move}.size() ==
        3);
  CHECK(found.assessment.score <= others[0].assessment.score);
  CHECK(others[0].assessment.score <= others[1].assessment.score);

  const auto ended = astrid.ask<protocol::Analysis>(
      Analyse{"brandubh", king_runs, Moves{"d3-d1", "b3-b1", "d1-g1"}});
  CHECK(ended.result->reason == "king_escaped");
  CHECK(!ended.search);
  CHECK(
      astrid.ask<protocol::Error>(Analyse{"brandubh", king_runs, Moves{"d3-d1", "b3-b1", "d1-a1"}})
          .message.starts_with("Move 3, \"d1-a1\": "));
}

TEST_CASE_FIXTURE(Table, "a player gets no analysis of their game until it is over") {
  play({"d1-d3", "f4-f3"});
  const auto is_refused = [&](const protocol::Request& request) {
    return astrid.ask<protocol::Error>(request).code == protocol::ErrorCode::in_progress;
  };
  CHECK(is_refused(protocol::GetReview{game}));
  CHECK(is_refused(Analyse{"hnefatafl", {}, Moves{"d1-d3", "f4-f3"}}));
  CHECK(is_refused(Analyse{"fetlar", {}, Moves{"d1-d3", "f4-f3", "e1-e2", "f8-f9"}}));
  CHECK(is_refused(Analyse{"hnefatafl", protocol::Setup{state().position, "attackers"}}));
  CHECK(!astrid.ask<protocol::Analysis>(Analyse{"hnefatafl", {}, Moves{"d1-d3", "f4-f3"}, false})
             .search);
  CHECK(Visitor(rig, "Cara")
            .ask<protocol::Analysis>(Analyse{"hnefatafl", {}, Moves{"d1-d3", "f4-f3"}})
            .search);

  astrid.ask<protocol::Ok>(protocol::Resign{game});
  CHECK(astrid.ask<protocol::Analysis>(Analyse{"hnefatafl", {}, Moves{"d1-d3", "f4-f3"}}).search);
}

TEST_CASE_FIXTURE(Table, "a rematch forbids the review only where it follows the same moves") {
  const std::string finished = game;
  play({"d1-d3", "f4-f3"});
  SUBCASE("of a short game") {}
  SUBCASE("of a longer one") {
    play({"d3-c3", "f3-g3", "c3-b3", "g3-h3", "b3-b2", "h3-i3", "b2-c2", "i3-j3"});
  }
  astrid.ask<protocol::Ok>(protocol::Resign{game});
  astrid.ask<protocol::Ok>(protocol::Offer{game, protocol::Proposal::rematch});
  bran.ask<protocol::Ok>(protocol::Accept{game, protocol::Proposal::rematch});
  game = state().game;
  astrid.ask<protocol::Ok>(protocol::GetReview{finished});
  play({"d1-d3"});
  CHECK((astrid.ask<protocol::Error>(protocol::GetReview{finished}).code ==
         protocol::ErrorCode::in_progress));
  play({"f8-f9"});
  astrid.ask<protocol::Ok>(protocol::GetReview{finished});
}

TEST_CASE("a review assesses every position, within a quota") {
  Table table({.variant = "brandubh", .side = "attackers", .setup = king_runs});
  table.play({"d3-d1", "b3-b1", "d1-g1"});
  table.bran.ask<protocol::Ok>(protocol::GetReview{table.game});
  const auto review =
      table.bran.await<protocol::Review>([](const auto& event) { return event.done; });
  REQUIRE(review.assessments.size() == 4);
  CHECK(review.positions == 4);
  CHECK(review.assessments.back().win_in == 0);
  CHECK(review.turning_points.empty());
  CHECK(review.accuracy == protocol::BySide<double>{{"defenders", 1}});

  for (int asked = 1; asked < server::GameAnalysis::reviews_by_address.burst; ++asked)
    table.bran.ask<protocol::Ok>(protocol::GetReview{table.game});
  CHECK((table.bran.ask<protocol::Error>(protocol::GetReview{table.game}).code ==
         protocol::ErrorCode::rate_limited));
}

}  // namespace
}  // namespace taflhall::testing
