#include <random>
#include <set>

#include "core/board/sight.hpp"
#include "core/engine/levels.hpp"
#include "core/engine/review.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

search::Finding best_in(const Game& game, int depth) {
  return search::Searcher().search(game, {.depth = depth});
}

/// Visits the positions of one seeded random game of each variant.
void for_random_positions(const std::function<void(const Game&)>& visit) {
  std::mt19937 random(7);
  std::vector<SharedRules> variants(presets().begin(), presets().end());
  variants.push_back(checked_value(find_variant(
      "dim:19 "
      "start:/19/9t9/19/2t13t2/19/19/19/9T9/19/t6T1K1T6t/19/9T9/19/19/19/2t13t2/19/9t9/19/")));
  for (const SharedRules& rules : variants) {
    for (Game game(rules); !game.outcome() && game.ply() < 60;) {
      visit(game);
      const MoveList moves = game.legal_moves();
      game.play(moves[random() % moves.size()]);
    }
  }
}

TEST_CASE("what the search takes on trust agrees with the rules") {
  for_random_positions([](const Game& game) {
    const Position& position = game.position();
    const auto strategy = game.rules().strategy();
    const MoveList legal = game.legal_moves();
    CHECK(game.rules().count_moves(position) == std::ssize(legal));

    MoveList listed;
    const Alarm alarm = strategy->alarm(position);
    alarm == Alarm::must_answer ? strategy->list_answers(position, listed)
                                : strategy->list_forcing(position, true, listed);
    for (const Move move : listed) CHECK(refusal(game.rules(), position, to_text(move)) == "legal");
    bool can_win = false;
    for (const Move move : legal) {
      Position next = position;
      const Effect effect = game.rules().play(next, move);
      can_win |= effect.outcome && effect.outcome->winner == position.turn;
      const bool takes_one = effect.captures.size() == 1 && effect.captures[0] != move.to;
      const bool is_wanted = alarm == Alarm::must_answer
                                 ? effect.outcome || strategy->alarm(next) != Alarm::can_win
                                 : takes_one;
      if (is_wanted) CHECK(std::find(listed.begin(), listed.end(), move) != listed.end());
    }
    if (alarm == Alarm::can_win) CHECK(can_win);

    PerSide<SquareSet> reach;
    for (const Side side : both_sides) {
      position.board.pieces(side).for_each([&](Square from) {
        position.board.rook_reach(from).for_each(from, [&](Square to) { reach[side].insert(to); });
      });
    }
    CHECK((reach_of_sides(position.board) == reach));
  });
}

TEST_CASE("every line that the search gives can be played") {
  for_random_positions([](const Game& game) {
    if (game.ply() % 13 != 0) return;
    Game ahead = game;
    for (const Move move : search::Searcher().search(game, {.positions = 1000}).line) {
      if (!ahead.outcome()) play_all(ahead, to_text(move));
    }
    CHECK(ahead.ply() > game.ply());
  });
}

TEST_CASE("the king finds a run that cannot be stopped, and the line ends in the corner") {
  Game game = game_from("brandubh", "defenders", R"(
    . . . t . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . t . K . t .
    . . . . . . .
    . . . . . . .)");
  const search::Finding finding = best_in(game, 1);
  CHECK(search::plies_to_end(finding.score) == 3);
  for (const Move move : finding.line) game.play(move);
  CHECK(verdict_of(game) == "The defenders win: the king escaped.");
}

TEST_CASE("the attackers block the king's one way out") {
  const Game game = game_from("brandubh", "attackers", R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . t . t . . .
    . . . K T . .)");
  CHECK(to_text(best_in(game, 1).line.front()) == "b2-b1");
}

TEST_CASE("silver plans across its double turn") {
  const SharedRules rules = find_preset("fidchell");
  Position position = drawn(*rules, "silver", R"(
    . . S . . . S
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . G . . . . .)");
  position.hand[Side::two] = 1;
  Game game(rules, position);
  const search::Finding finding = best_in(game, 2);
  CHECK(finding.score == search::win - 2);
  for (const Move move : finding.line) game.play(move);
  CHECK(verdict_of(game) == "Silver wins: gold lost every piece.");
}

TEST_CASE("a repetition that wins is taken, and one that loses is shunned") {
  Game game(find_preset("brandubh"));
  play_all(game, "d2-c2 d5-c5 c2-d2 c5-d5 d2-c2 d5-c5 c2-d2");
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    CHECK(to_text(
              search::Searcher().search(game, {.depth = 1, .noise = 5000}, {seed}).line.front()) !=
          "c5-d5");

  game = Game(find_preset("brandubh"));
  play_all(game, "d2-c2 d5-c5 c2-b2 c5-b5 b2-c2 b5-c5 c2-b2 c5-b5 b2-c2 b5-a5 c2-c1 a5-b5");
  play_all(game, "c1-b1 b5-a5 b1-b3 a5-c5");
  CHECK(to_text(best_in(game, 1).line.front()) == "b3-b2");
}

TEST_CASE("a search that is stopped at once still has a move, and keeps to its budget") {
  const Game game(find_preset("copenhagen"));
  const auto stopped = search::Searcher().search(game, {}, {.should_stop = [] { return true; }});
  CHECK(refusal(game.rules(), game.position(), to_text(stopped.line.front())) == "legal");
  CHECK(stopped.positions <= 2048);
  CHECK(search::Searcher().search(game, {.positions = 3000}).positions <= 3010);
}

TEST_CASE("level 1 varies its play with the seed, and level 4 beats it") {
  search::Searcher searcher;
  std::set<Move> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    openings.insert(searcher.search(Game(find_preset("hnefatafl")), search::level(1).skill, {seed})
                        .line.front());
  CHECK(openings.size() > 3);
  for (const Side stronger : both_sides) {
    Game game(find_preset("brandubh"));
    while (!game.outcome())
      game.play(searcher.search(game, search::level(game.position().turn == stronger ? 4 : 1).skill)
                    .line.front());
    CHECK((game.outcome()->winner == stronger));
  }
}

TEST_CASE("a move never takes more than a third of the time left") {
  using namespace std::chrono_literals;
  for (const auto left : {0ms, 150ms, 1000ms, 60'000ms})
    CHECK(search::time_for_move(left, 180s).count() <= left.count() / 3);
}

TEST_CASE("a review marks the move that let the king out") {
  Game game = game_from("brandubh", "attackers", R"(
    . . t . t . .
    . t . . . t .
    t . . . . . t
    . . . . . . .
    t . . . . . t
    . t . t . t .
    . . . K T t .)");
  play_all(game, "g5-g4 d1-a1");
  search::Review review(game, 6000);
  search::Searcher searcher;
  while (!review.is_done()) review.assess_next(searcher);
  REQUIRE(review.standings().size() == 3);
  CHECK(review.standings().back().score == -search::win);
  REQUIRE(review.turning_points().size() == 1);
  CHECK(review.turning_points()[0].ply == 0);
  CHECK(std::set<std::string>{"b1", "c1"}.contains(to_text(review.turning_points()[0].better.to)));
  CHECK(review.turning_points()[0].cost >= search::Review::blunder);
}

TEST_CASE("a review of a game that slid away still marks one of the loser's moves") {
  Game game(find_preset("hnefatafl"));
  play_all(game, "d1-d2 f8-i8 d2-d1 f7-f9 d1-d2 f6-f8 d2-d1 f8-c8 d1-d2 c8-c11 d2-d1 c11-a11");
  search::Review review(game, 13'000);
  search::Searcher searcher;
  while (!review.is_done()) review.assess_next(searcher);
  CHECK(std::ranges::any_of(review.turning_points(),
                            [](const auto& point) { return point.ply % 2 == 0; }));
}

}  // namespace
}  // namespace taflhall::core::test
