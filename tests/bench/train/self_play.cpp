#include "tests/bench/train/self_play.hpp"

namespace taflhall::bench {
namespace {

using core::Side;
namespace search = core::search;

constexpr int longest_game = 400;
constexpr unsigned plies_a_slip = 40;  // a random move, which shows positions that a search meets
constexpr double hindsight = 0.85;     // how much of a position's target comes from the next one's
constexpr double patience = 0.998;     // a win is worth this much less for each ply that it takes

/// Half the games begin some soldiers short. Then each side wins some, however lopsided the
/// variant, and learns what its wins look like.
core::Position handicapped(const core::Rules& rules, std::mt19937_64& random) {
  core::Position position = rules.profile().start;
  if (random() % 2 == 0) return position;
  const Side side = random() % 3 == 0 ? Side::one : Side::two;
  if (rules.profile().family.has_hands) {
    // The hands must be equal, so the other side starts with its extra pieces on the board.
    const auto extra = static_cast<int>(1 + random() % 4);
    const int size = position.board.size();
    for (int placed = 0; placed < extra;) {
      const core::Square square =
          core::square_at(static_cast<int>(random() % size), static_cast<int>(random() % size));
      if (position.board.is_occupied(square)) continue;
      position.board.put(soldier_of(opponent(side)), square);
      ++placed;
    }
    for (std::uint8_t& hand : position.hand.values) hand = static_cast<std::uint8_t>(hand - extra);
    return position;
  }
  std::vector<core::Square> soldiers;
  position.board.pieces(side).for_each([&](core::Square square) {
    if (square != position.board.king()) soldiers.push_back(square);
  });
  std::ranges::shuffle(soldiers, random);
  soldiers.resize(1 + random() % (soldiers.size() / 4));
  for (const core::Square square : soldiers) position.board.take(square);
  return position;
}

/// For side one. Nearly every game of Fidchell is drawn, so there a lead in pieces counts for
/// something. Without that a network would give pieces away, and would never work towards a win.
double result_of(const core::Game& game) {
  if (game.outcome() && game.outcome()->winner) return game.outcome()->winner == Side::one ? 1 : 0;
  if (!game.profile().family.has_hands) return 0.5;
  const core::Board& board = game.position().board;
  const int lead = board.pieces(Side::one).count() - board.pieces(Side::two).count();
  return 0.5 + 0.45 * std::tanh(lead / 4.0);
}

struct Step {
  Sample sample;
  bool is_quiet;
  bool is_followed;  // the best move was played, so what came after bears on it
};

/// Blends each search's opinion with what came after it.
void keep_samples(const std::vector<Step>& steps, double result, std::vector<Sample>& samples) {
  double later = result;
  for (std::size_t left = steps.size(); left > 0; --left) {
    const Step& step = steps[left - 1];
    Sample sample = step.sample;
    const double weight = step.is_followed ? hindsight : 0;
    later = (1 - weight) * sample.chances + weight * later;
    later = 0.5 + (later - 0.5) * patience;
    sample.chances = static_cast<float>(later);
    if (step.is_quiet) samples.push_back(sample);
  }
}

}  // namespace

SelfPlay play_itself(std::span<const core::SharedRules> variants,
                     const core::network::Network* network, std::size_t wanted,
                     std::uint64_t positions, std::mt19937_64& random) {
  search::Searcher searcher({std::make_shared<search::Table>(std::size_t{1} << 20)});
  const search::Skill skill{.positions = positions, .noise = 8};
  SelfPlay played;
  while (played.samples.size() < wanted) {
    // The first variant has two games for each of the others'.
    const core::SharedRules& rules =
        variants[played.games % (variants.size() + 1) % variants.size()];
    const auto strategy = rules->strategy();
    core::Game game(rules, handicapped(*rules, random));
    const auto opening_plies = static_cast<int>(1 + random() % 8);
    // After this many plies with no capture, a game is given up as drawn.
    const int longest_lull = rules->profile().family.has_hands ? 36 : 120;
    std::vector<Step> steps;
    while (!game.outcome() && game.ply() < longest_game &&
           game.position().quiet_moves < longest_lull) {
      const core::Position position = game.position();
      const auto finding = searcher.search(game, {*strategy, network}, skill, {random()});
      const core::Move best = finding.line.front();
      Step step{sample_of(position, best)};
      step.sample.chances = static_cast<float>(
          search::chances_of(position.turn == Side::one ? finding.score : -finding.score));
      const bool is_calm = strategy->alarm(position) == core::Alarm::none;
      core::Position after = position;
      const core::Effect effect = rules->play(after, best);
      step.is_quiet = is_calm && effect.captures.empty() && !effect.outcome &&
                      search::plies_to_end(finding.score).value_or(search::max_ply) > 3;
      step.is_followed = !is_calm || (game.ply() >= opening_plies && random() % plies_a_slip != 0);
      steps.push_back(step);
      const core::MoveList moves = game.legal_moves();
      game.play(step.is_followed ? best : moves[random() % moves.size()]);
    }
    const auto winner = game.outcome() ? game.outcome()->winner : std::nullopt;
    keep_samples(steps, result_of(game), played.samples);
    ++played.games;
    played.plies += game.ply();
    if (winner) ++played.wins[*winner];
  }
  return played;
}

}  // namespace taflhall::bench
