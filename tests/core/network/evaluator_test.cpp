#include "core/network/evaluator.hpp"

#include <random>
#include <set>

#include "core/board/sight.hpp"
#include "core/network/shipped.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

using network::Cells;
using network::Evaluator;

/// Visits the positions of two seeded random games for each network, the second after the first, so
/// that an evaluator also meets a leap.
template <class Visit>
void for_positions_of(const network::Shipped& shipped, Visit&& visit) {
  std::mt19937 random(20);
  for (int games = 0; games < 2; ++games) {
    for (Game game(find_preset(shipped.variants.front())); !game.outcome() && game.ply() < 80;) {
      visit(game);
      const MoveList moves = game.legal_moves();
      game.play(moves[random() % moves.size()]);
    }
  }
}

TEST_CASE("a network gives the same numbers move by move as afresh, on each instruction set") {
  for (const network::Shipped& shipped : network::shipped()) {
    const Profile& profile = find_preset(shipped.variants.front())->profile();
    Evaluator running(shipped.network, profile);
    std::set<int> values;
    for_positions_of(shipped, [&](const Game& game) {
      Evaluator fresh(shipped.network, profile, network::Instructions::portable);
      const int value = fresh.evaluate(game.position());
      REQUIRE(running.evaluate(game.position()) == value);
      values.insert(value);
      network::MoveRatings one;
      network::MoveRatings other;
      running.rate_moves(game.position(), one);
      fresh.rate_moves(game.position(), other);
      for (const Move move : game.legal_moves()) REQUIRE(one.of(move) == other.of(move));
    });
    CHECK(values.size() > 20);
  }
}

TEST_CASE("sliding every piece at once agrees with sliding each") {
  for (const network::Shipped& shipped : network::shipped()) {
    for_positions_of(shipped, [](const Game& game) {
      const Board& board = game.position().board;
      const Cells empty = network::Ground(game.profile()).board - Cells(board.pieces(Side::one)) -
                          Cells(board.pieces(Side::two));
      for (const Side side : both_sides) {
        SquareSet slid;
        slide(Cells(board.pieces(side)), empty).for_each([&](int cell) {
          slid.insert(network::square_of(cell));
        });
        REQUIRE(slid == reach_of_sides(board)[side]);
      }
    });
  }
}

TEST_CASE("a flood fills a winding room and stops at a diagonal wall") {
  const Board board = drawn(*small_tafl(), "attackers", R"(. . . t . . .
                                                           . t . . t . .
                                                           . t t . . t .
                                                           . t K t . t .
                                                           . t . t . t .
                                                           . t . . . t .
                                                           . . t t t . .)")
                          .board;
  const Cells open =
      network::Ground(small_tafl()->profile()).board - Cells(board.pieces(Side::one));
  CHECK(flood(Cells(board.king()), open).count() == 21);
}

TEST_CASE(
    "a network serves the rules that it was trained on, from any smaller set-up, and no others") {
  const auto network_of = [](std::string_view variant) {
    const SharedRules rules = checked_value(find_variant(variant));
    return network::network_for(*rules, rules->profile().start);
  };
  CHECK(network_of("fetlar") == network_of("copenhagen"));
  CHECK(network_of("hnefatafl") != network_of("copenhagen"));
  CHECK(network_of("dim:7 cenhe:tT xks:t atkf:n start:/3t3/7/7/3K3/7/7/7/") ==
        network_of("brandubh"));
  CHECK(network_of("brandubh") != nullptr);
  for (const char* other : {"berserk", "tablut-ashton", "tawlbwrdd", "fidchell-8", "magpie",
                            "dim:7 cenhe:tT xks:t start:/1ttttt1/ttttttt/7/3K3/7/7/7/"})
    CHECK(network_of(other) == nullptr);
}

}  // namespace
}  // namespace taflhall::core::test
