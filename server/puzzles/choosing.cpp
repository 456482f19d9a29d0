#include "server/puzzles/choosing.hpp"

#include <algorithm>
#include <cmath>

#include "server/puzzles/scores.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {
namespace {

/// The better come first.
struct Candidate {
  enum class Novelty { untried, tried, passed_over };

  Novelty novelty = Novelty::untried;
  std::int64_t distance = 0;
  std::string id;

  bool operator<(const Candidate& other) const {
    return std::tie(novelty, distance, id) < std::tie(other.novelty, other.distance, other.id);
  }
};

/// Lower while the rating is provisional: 1500 is three moves deep, and most who come are new.
double difficulty_for(const glicko::Rating& rating) {
  return rating.value - 2 * std::max(0.0, rating.deviation - glicko::provisional_deviation);
}

std::vector<Candidate> candidates_for(store::Sql& sql, const PuzzleWanted& wanted) {
  const auto solver = puzzle_scores::of_solver(sql, wanted.player, wanted.variant, wanted.at_ms);
  const double target = difficulty_for(solver.rating);
  const auto ratings = puzzle_scores::puzzle_ratings(sql, wanted.variant);
  const auto tried = puzzle_scores::tried_by(sql, wanted.player, wanted.variant);
  std::vector<Candidate> candidates;
  for (const puzzle_stock::Label& label : puzzle_stock::labels(sql, wanted.variant)) {
    if (wanted.theme && std::ranges::count(label.themes, *wanted.theme) == 0) continue;
    const auto rated = ratings.find(label.id);
    const double rating = rated == ratings.end() ? label.difficulty : rated->second;
    Candidate candidate{.distance = std::llround(std::abs(rating - target)), .id = label.id};
    if (tried.contains(label.id)) candidate.novelty = Candidate::Novelty::tried;
    if (label.id == wanted.passed_over) candidate.novelty = Candidate::Novelty::passed_over;
    candidates.push_back(std::move(candidate));
  }
  return candidates;
}

}  // namespace

std::optional<puzzle_stock::Item> choose_puzzle(store::Sql& sql, const PuzzleWanted& wanted) {
  std::vector<Candidate> candidates = candidates_for(sql, wanted);
  if (candidates.empty()) return {};
  std::sort(candidates.begin(), candidates.end());
  const Candidate::Novelty best = candidates.front().novelty;
  auto choices =
      static_cast<std::size_t>(std::ranges::count(candidates, best, &Candidate::novelty));
  // A repeat is not rated, so the nearest would be the same few for ever.
  if (best == Candidate::Novelty::untried) choices = std::min(choices, nearest_puzzles);
  return puzzle_stock::find(sql, candidates[random_number() % choices].id);
}

}  // namespace taflhall::server
