#include "core/endings/solution.hpp"

#include <cmath>
#include <random>

#include <fmt/format.h>

#include "core/endings/probe.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::endings {
namespace {

using test::checked_value;
using test::play_all;

SharedRules fidchell_on(int size, int quiet_limit = 100) {
  return checked_value(parse_rules(
      "small", fmt::format("dim:{} family:fidchell hand:7 quiet:{}", size, quiet_limit)));
}

Position random_ending(const Rules& rules, int golds, int silvers, std::mt19937& random) {
  const int size = rules.profile().size();
  for (;;) {
    Position position{Board(size), both_sides[random() % 2]};
    for (int placed = 0; placed < golds + silvers;) {
      const auto place = static_cast<int>(random() % 1'000'000) % (size * size);
      const Square square = square_at(place % size, place / size);
      if (!position.board.is_occupied(square))
        position.board.put(soldier_of(placed++ < golds ? Side::one : Side::two), square);
    }
    if (rules.check_setup(position)) return position;
  }
}

/// A plain search by the rules proper, which knows nothing of the tables.
bool wins_within(const Rules& rules, const Position& position, Side side, int plies) {
  if (plies == 0) return false;
  MoveList moves;
  rules.list_moves(position, moves);
  const auto wins = [&](Move move) {
    Position next = position;
    const auto outcome = rules.play(next, move).outcome;
    return outcome ? outcome->winner == side : wins_within(rules, next, side, plies - 1);
  };
  return position.turn == side ? std::ranges::any_of(moves, wins)
                               : std::ranges::all_of(moves, wins);
}

Verdict searched(const Rules& rules, const Position& position, int depth) {
  for (int plies = 1; plies <= depth; ++plies) {
    if (wins_within(rules, position, position.turn, plies)) return {Result::win, plies};
    if (wins_within(rules, position, opponent(position.turn), plies)) return {Result::loss, plies};
  }
  return {};
}

/// The best that the tables promise after any move by the rules proper.
Verdict one_move_on(const Rules& rules, const Position& position, const Solution& solution) {
  const auto merit = [](Verdict verdict) {
    return (static_cast<int>(verdict.result) - 1) * (1000 - verdict.plies);
  };
  Verdict best{Result::loss};
  MoveList moves;
  rules.list_moves(position, moves);
  for (const Move move : moves) {
    Position next = position;
    rules.play(next, move);
    const auto [result, plies] = solution.verdict(Ending::of(next));
    const Verdict ours =
        result == Result::draw
            ? Verdict{}
            : Verdict{result == Result::win ? Result::loss : Result::win, plies + 1};
    best = std::ranges::max(best, ours, {}, merit);
  }
  return best;
}

TEST_CASE("solved endings agree with a plain search on a 5x5 board") {
  constexpr int depth = 5;
  const auto rules = fidchell_on(5);
  Solution solution(5);
  std::mt19937 random(1);
  for (const auto [more, fewer] : {Balance{2, 1}, {3, 1}, {2, 2}, {4, 1}, {3, 2}}) {
    solution.solve({more, fewer});
    // Most positions are drawn, so each kind has its own share of the sample.
    std::array<int, 3> seen{};
    for (int tries = 0; tries < 4000; ++tries) {
      const Position position = random_ending(*rules, more, fewer, random);
      const Verdict verdict = solution.verdict(Ending::of(position));
      const int count = ++seen[static_cast<std::size_t>(verdict.result)];
      if (count > 200) continue;
      CAPTURE(to_text(position.board, rules->profile().family));
      CHECK(one_move_on(*rules, position, solution) == verdict);
      if (count > 12) continue;
      CHECK(searched(*rules, position, depth) == (verdict.plies <= depth ? verdict : Verdict{}));
    }
    CHECK((seen[static_cast<std::size_t>(Result::win)] > 0) == (more > fewer));
  }
}

TEST_CASE("a census of endings counts each mirror image") {
  const auto rules = fidchell_on(5);
  Solution solution(5);
  solution.solve({2, 1});
  const auto at = [](int place) { return square_at(place % 5, place / 5); };
  std::uint64_t possible = 0;
  std::uint64_t won = 0;
  for (int lone = 0; lone < 25; ++lone) {
    for (int first = 0; first < 25; ++first) {
      for (int second = 0; second < first; ++second) {
        if (lone == first || lone == second) continue;
        const Position position = arrange(5, Side::one, {at(first), at(second)}, {at(lone)});
        if (!rules->check_setup(position)) continue;
        ++possible;
        if (solution.verdict(Ending::of(position)).result == Result::win) ++won;
      }
    }
  }
  CHECK(solution.census(2, 1).total() == possible);
  CHECK(solution.census(2, 1).won == won);
}

TEST_CASE("the guide says of Fidchell's endings what the solver finds") {
  Solution solution(7);
  solution.solve({4, 1});
  solution.solve({3, 2});
  CHECK(solution.census(2, 2).drawn == solution.census(2, 2).total());
  for (const auto& census : {solution.census(3, 2), solution.census(2, 3)})
    CHECK(census.drawn * 1000 > census.total() * 999);

  const auto share_won_by = [&](int hunters) {
    const auto census = solution.census(hunters, 1);
    return std::lround(100.0 * static_cast<double>(census.won) /
                       static_cast<double>(census.total()));
  };
  const Topic topic = find_preset("fidchell")->guide().topics.back();
  const std::string figures = fmt::format(
      "two pieces can force its capture in {}% of positions, three in {}% and four in "
      "{}%, within {} moves",
      share_won_by(2), share_won_by(3), share_won_by(4), solution.census(4, 1).longest_win);
  CHECK(words::english(topic.text).find(figures) != std::string::npos);

  Game trap(find_preset("fidchell"), topic.example->position);
  trap.play(topic.example->move);
  CHECK(trap.legal_moves().size() == 1);
  CHECK(solution.verdict(Ending::of(trap.position())) == Verdict{Result::loss, 2});

  CHECK(words::english(find_preset("fidchell-8")->guide().topics.back().title) == "Other endings");
}

TEST_CASE("a probe of the endings minds the draw for want of a capture") {
  Position trap = arrange(7, Side::two, {{0, 0}}, {{0, 2}, {1, 4}});
  trap.quiet_moves = 97;
  CHECK(probe(*fidchell_on(7), trap) == Verdict{Result::win, 3});
  Game game(fidchell_on(7), trap);
  play_all(game, "b5-b1 a1-a2 b1-a1");
  CHECK(game.outcome() == Outcome{Side::two, Reason::eliminated});

  trap.quiet_moves = 98;
  CHECK(probe(*fidchell_on(7), trap) == Verdict{});
  CHECK(probe(*fidchell_on(7, 200), trap) == Verdict{Result::win, 3});
}

TEST_CASE("a probe of the endings answers only for a lone Fidchell piece on the solved board") {
  const auto rules = find_preset("fidchell");
  std::mt19937 random(2);
  for (int golds = 1; golds <= 5; ++golds) {
    for (int silvers = golds == 1 ? 2 : 1; silvers <= 5; ++silvers) {
      const bool is_solved = std::min(golds, silvers) == 1 && golds + silvers <= 5;
      CHECK(probe(*rules, random_ending(*rules, golds, silvers, random)).has_value() == is_solved);
    }
  }
  Position position = random_ending(*rules, 2, 1, random);
  CHECK_FALSE(probe(*find_preset("brandubh"), position));
  position.hand = {{1, 1}};
  CHECK_FALSE(probe(*rules, position));
  CHECK_FALSE(probe(*fidchell_on(8), random_ending(*fidchell_on(8), 2, 1, random)));
}

}  // namespace
}  // namespace taflhall::core::endings
