#include "tests/bench/mine/tense_game.hpp"

#include "core/engine/levels.hpp"

namespace taflhall::bench {
namespace {

namespace search = core::search;

constexpr int decided = 1900;

enum class Effort { full, careless, none };

/// How far the favourite may get ahead.
struct Leash {
  core::Side favourite;
  int lead;
  int hunters;

  [[nodiscard]] Effort effort(const core::Game& game, int score) const {
    const core::Position& position = game.position();
    const bool is_favourite = position.turn == favourite;
    if (!game.profile().family.has_hands)
      return score > (is_favourite ? lead : -lead) ? Effort::careless : Effort::full;
    // Fidchell is won only by a hunt, which is close with few hunters. Those are made to last.
    const auto pieces = [&](core::Side side) {
      return position.board.pieces(side).count() + position.hand[side];
    };
    if (pieces(position.turn) == 1) return Effort::full;
    if (pieces(opponent(position.turn)) == 1) return Effort::none;
    return is_favourite == (pieces(favourite) <= hunters) ? Effort::full : Effort::none;
  }
};

void note_positions(const core::Game& game, int score, core::Move slip,
                    std::vector<core::Position>& positions) {
  const core::Position& position = game.position();
  if (score < decided || search::is_forced(score)) positions.push_back(position);
  // A lone piece is so seldom down to one way out that every move against it is tried.
  const bool is_hunt = position.hand == core::PerSide<std::uint8_t>{} &&
                       position.board.pieces(opponent(position.turn)).count() == 1;
  for (const core::Move move : is_hunt ? game.legal_moves() : core::MoveList{slip}) {
    if (score <= -decided || game.outcome_after(move)) continue;
    positions.push_back(position);
    game.rules().play(positions.back(), move);
  }
}

}  // namespace

std::vector<core::Position> play_tense_game(const core::SharedRules& rules, core::Side favourite,
                                            int plies, std::mt19937_64& random) {
  constexpr int longest_lull = 80;
  constexpr int first_ply_kept = 4;
  const search::Skill strong{.positions = 200, .noise = 30};
  const search::Skill& weak = search::level(2).skill;
  // The attackers need a long lead before they have anything to force.
  const Leash leash{favourite,
                    static_cast<int>(random() % (favourite == core::Side::one ? decided : 900)),
                    static_cast<int>(3 + random() % 2)};
  const auto random_plies = static_cast<int>(2 + random() % 5);

  search::Searcher searcher({std::make_shared<search::Table>(std::size_t{1} << 18)});
  core::Game game(rules);
  std::vector<core::Position> positions;
  while (!game.outcome() && game.ply() < plies && game.position().quiet_moves < longest_lull) {
    const core::MoveList moves = game.legal_moves();
    const core::Move slip = moves[random() % moves.size()];
    const search::Finding best = searcher.search(game, strong, {random()});
    const Effort effort = game.ply() < random_plies ? Effort::none : leash.effort(game, best.score);
    if (game.ply() >= first_ply_kept) note_positions(game, best.score, slip, positions);
    if (effort == Effort::full) {
      game.play(best.line.front());
    } else if (effort == Effort::none || random() % 3 == 0) {
      game.play(slip);
    } else {
      game.play(searcher.search(game, weak, {random()}).line.front());
    }
  }
  return positions;
}

}  // namespace taflhall::bench
