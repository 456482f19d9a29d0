#include <random>

#include "core/families/tafl/formations.hpp"
#include "core/families/tafl/terrain.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// Any zones with any properties, on a board of any size and crowding, with the king on an edge.
tafl::Options random_tafl_options(std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const int size = min_board_size + below(max_board_size - min_board_size + 1);
  tafl::Options options{Board(size)};
  options.camps_are_separate = below(2) == 0;
  for (const Piece piece : all_pieces) options.speed_limits[piece] = below(2) * below(size);
  for (tafl::Zone* zone :
       {&options.corners, &options.throne, &options.attackers_camps, &options.defenders_camps}) {
    for (int left = below(size); left > 0; --left)
      zone->squares.insert(square_at(below(size), below(size)));
    for (PieceSet* pieces : {&zone->may_stop, &zone->may_pass, &zone->may_enter,
                             &zone->hostile_when_empty, &zone->hostile_when_held}) {
      *pieces = {};
      for (const Piece piece : all_pieces) {
        if (below(2) == 0) pieces->insert(piece);
      }
    }
  }
  options.start.put(tafl::king, square_at(below(size), 0));
  const int defending = 30 + below(50);
  const int attacking = 1 + below(10);
  for (int place = 0; place < size * size; ++place) {
    const Square square = square_at(place % size, place / size);
    const int roll = below(100);
    if (!options.start.is_occupied(square) && roll < defending + attacking)
      options.start.put(roll < defending ? tafl::defender : tafl::attacker, square);
  }
  return options;
}

/// The rule as it is stated: the attackers go wherever they can and take whom they can, until
/// nothing changes.
bool has_fort_by_definition(const tafl::Options& options, const Board& board) {
  SquareSet soldiers = board.pieces(tafl::defenders);
  soldiers.erase(board.king());
  SquareSet reached = board.pieces(tafl::attackers);
  for (bool has_changed = true; has_changed;) {
    const auto before = std::pair(soldiers, reached);
    before.second.for_each([&](Square from) {
      for (const Direction step : directions) {
        const Square next = from + step;
        const Square anvil = next + step;
        if (!board.contains(next)) continue;
        if (tafl::may_stand(options, tafl::attacker, from) &&
            (reached.contains(anvil) || tafl::is_hostile(options, board, anvil, tafl::defender)))
          soldiers.erase(next);
        if (!soldiers.contains(next) && !options.corners.squares.contains(next))
          reached.insert(next);
      }
    });
    has_changed = before != std::pair(soldiers, reached);
  }
  return !reached.contains(board.king());
}

TEST_CASE("the fort check agrees with the rule's definition") {
  constexpr int boards = 3000;
  std::mt19937 random(14);
  int forts = 0;
  for (int n = 0; n < boards; ++n) {
    const tafl::Options options = random_tafl_options(random);
    const bool is_fort = has_fort_by_definition(options, options.start);
    CAPTURE(n);
    REQUIRE(tafl::has_edge_fort(options, options.start) == is_fort);
    forts += is_fort ? 1 : 0;
  }
  CHECK(forts > boards / 10);
  CHECK(forts < boards - boards / 10);
}

TEST_CASE("the terrain opens exactly the moves that the zones do not object to") {
  std::mt19937 random(15);
  for (int n = 0; n < 40; ++n) {
    const tafl::Options options = random_tafl_options(random);
    const tafl::Terrain terrain(options);
    const Board empty(options.start.size());
    int wrong = 0;
    for (int place = 0; place < empty.size() * empty.size(); ++place) {
      const Square from = square_at(place % empty.size(), place / empty.size());
      for (const Piece piece : tafl::pieces_in(options.start)) {
        empty.rook_reach(from).for_each(from, [&](Square to) {
          const bool is_open = terrain.reach(empty, piece, from).includes(from, to);
          if (is_open == tafl::object_to_path(options, piece, {from, to}).has_value()) ++wrong;
        });
      }
    }
    CAPTURE(n);
    REQUIRE(wrong == 0);
  }
}

}  // namespace
}  // namespace taflhall::core::test
