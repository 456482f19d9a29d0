#include "core/families/tafl/features.hpp"

#include <algorithm>

#include "core/board/sight.hpp"
#include "core/families/tafl/captures.hpp"

namespace taflhall::core::tafl {

Surveyor::Surveyor(const Tafl& rules) : rules_(rules) {
  const Options& options = rules.options();
  const int size = options.start.size();
  const Board empty(size);
  const auto is_goal = [&](Square square) {
    return options.goal == Goal::edge ? empty.is_edge(square)
                                      : options.corners.squares.contains(square);
  };
  for (int place = 0; place < size * size; ++place) {
    const Square square = square_at(place % size, place / size);
    const int files = std::min<int>(square.file, size - 1 - square.file);
    const int ranks = std::min<int>(square.rank, size - 1 - square.rank);
    goal_distance_[square.index()] = static_cast<std::uint8_t>(
        options.goal == Goal::edge ? std::min(files, ranks) : files + ranks);
    if (files + ranks == 2) guard_posts_.insert(square);
    if (files + ranks == 3) support_posts_.insert(square);
    if (empty.is_edge(square)) edge_.insert(square);
    for (int along = 0; along < size; ++along) {
      if (is_goal(square_at(along, square.rank)))
        goals_in_line_[square.index()].files |= bit(along);
      if (is_goal(square_at(square.file, along)))
        goals_in_line_[square.index()].ranks |= bit(along);
    }
  }
}

Features Surveyor::measure(const Position& position) const {
  Features features{};
  const PerSide<SquareSet> reach = reach_of_sides(position.board);
  measure_ground(position.board, reach, features);
  measure_king(position.board, reach[attackers], features);
  features[feature::attackers_to_move] = position.turn == attackers ? 1 : 0;
  return features;
}

bool Surveyor::would_take_king(const Board& board, Direction step) const {
  const Square arrival = board.king() + step;
  return board.contains(arrival) && !board.is_occupied(arrival) &&
         closes_on_king(rules_.options(), board, step) &&
         may_stand(rules_.options(), attacker, arrival);
}

void Surveyor::measure_ground(const Board& board, const PerSide<SquareSet>& reach,
                              Features& features) const {
  const SquareSet& besiegers = board.pieces(attackers);
  SquareSet covered_from_below;
  SquareSet covered_from_above;
  Line below = 0;
  Line above = 0;
  for (int low = 0, high = board.size() - 1; high >= 0; ++low, --high) {
    covered_from_below.rank(low) = below |= besiegers.rank(low);
    covered_from_above.rank(high) = above |= besiegers.rank(high);
  }

  std::array<SquareCount, feature::king_moves> counts;
  for (int rank = 0; rank < board.size(); rank += 4) {
    const Block own = block_at(besiegers, rank);
    const Block besieged = block_at(board.pieces(defenders), rank);
    Block leftward = own;
    for (const int stride : {1, 2, 4, 8, 16}) leftward |= leftward >> stride;
    const Block covered = leftward & (own | -own) & block_at(covered_from_below, rank) &
                          block_at(covered_from_above, rank);

    counts[feature::attackers_left].add(own);
    counts[feature::defenders_left].add(besieged);
    counts[feature::attackers_reach].add(block_at(reach[attackers], rank));
    counts[feature::defenders_reach].add(block_at(reach[defenders], rank));
    counts[feature::contested].add(block_at(reach[attackers], rank) &
                                   block_at(reach[defenders], rank));
    counts[feature::covered].add(covered);
    counts[feature::defenders_out].add(besieged & ~covered);
    counts[feature::corner_guards].add(own & block_at(guard_posts_, rank));
    counts[feature::corner_supports].add(own & block_at(support_posts_, rank));
    counts[feature::attackers_on_edge].add(own & block_at(edge_, rank));
  }
  std::ranges::transform(counts, features.begin(), &SquareCount::total);

  const Square at = board.king();
  const Line beside = besiegers.rank(at.rank);
  for (const Line blockers : {beside >> at.file, beside & (bit(at.file) - 1),
                              covered_from_below.rank(at.rank) & bit(at.file),
                              covered_from_above.rank(at.rank) & bit(at.file)})
    features[feature::king_open_lines] += blockers == 0 ? 1 : 0;
}

void Surveyor::measure_king(const Board& board, const SquareSet& attackers_reach,
                            Features& features) const {
  const Square at = board.king();
  const Reach moves = rules_.reach_as(king, board, at);
  int runs = 0;
  moves.for_each(at, [&](Square to) { runs += escapes(board, to).empty() ? 0 : 1; });
  int besiegers = 0;
  for (const Direction step : directions) {
    besiegers += board.holds(attackers, at + step) ? 1 : 0;
    features[feature::king_escorts] += board.holds(defenders, at + step) ? 1 : 0;
  }
  const auto is_fatal = [&](Direction step) {
    return attackers_reach.contains(at + step) && would_take_king(board, step);
  };
  features[feature::king_in_danger] =
      besiegers > 0 && std::ranges::any_of(directions, is_fatal) ? 1 : 0;
  features[feature::king_moves] = moves.count();
  features[feature::king_runs] = std::min(runs, 3);
  features[feature::king_besieged] = besiegers * besiegers;
  features[feature::king_distance] = goal_distance_[at.index()];
  features[feature::king_on_edge] = edge_.contains(at) ? 1 : 0;
}

}  // namespace taflhall::core::tafl
