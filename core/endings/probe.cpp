#include "core/endings/probe.hpp"

#include "core/endings/solution.hpp"
#include "core/families/fidchell/fidchell.hpp"

namespace taflhall::core::endings {
namespace {

template <int Hunters>
const Solution& solved_against_one() {
  static const Solution solution = [] {
    Solution made(largest_board);
    made.solve({Hunters, 1});
    return made;
  }();
  return solution;
}

}  // namespace

std::optional<Verdict> probe(const Rules& rules, const Position& position) {
  if (&rules.profile().family != &fidchell::family || position.board.size() != largest_board ||
      position.hand != decltype(position.hand){})
    return std::nullopt;
  const Ending ending = Ending::of(position);
  const auto is_lone = [](Men men) { return men != 0 && (men & (men - 1)) == 0; };
  if (is_lone(ending.mover) == is_lone(ending.waiter)) return std::nullopt;
  const int hunters = std::popcount(ending.mover | ending.waiter) - 1;
  if (hunters < 2 || hunters > 4) return std::nullopt;

  const Verdict verdict =
      (hunters == 4 ? solved_against_one<4>() : solved_against_one<3>()).verdict(ending);
  if (verdict.plies == 0) return verdict;
  // A lone piece takes nothing, so every move but the last is quiet.
  Position before_the_last = position;
  before_the_last.quiet_moves += static_cast<std::uint16_t>(verdict.plies - 1);
  return rules.stalemate(before_the_last, 1) ? Verdict{} : verdict;
}

}  // namespace taflhall::core::endings
