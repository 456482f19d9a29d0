#include "tests/bench/match/match.hpp"

#include <future>
#include <mutex>

#include <fmt/format.h>

#include "core/variants/variants.hpp"
#include "tests/bench/match/game_log.hpp"
#include "tests/bench/match/referee.hpp"
#include "tests/bench/match/scoreboard.hpp"
#include "tests/bench/openings.hpp"

namespace taflhall::bench {
namespace {

class Match {
 public:
  explicit Match(const Terms& terms) : terms_(terms), log_(terms) {
    for (const std::string& name : terms.variants) {
      const auto rules = core::find_variant(name);
      if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
      variants_.push_back({name, *rules, {}});
    }
    if (terms.sprt) test_ = {terms.sprt->first, terms.sprt->second};
  }

  /// Plays pairs until none is left. Several threads may do so at once.
  void work() try {
    while (const auto number = take_pair()) {
      // The variants take turns, so that a test that stops early has seen them all.
      const int count = static_cast<int>(variants_.size());
      play_pair(variants_[*number % count], *number / count + 1);
    }
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    has_failed_ = true;
    throw;
  }

  void print() const {
    for (const auto& [name, rules, scores] : variants_) {
      const core::Profile& profile = rules->profile();
      for (const core::Side side : core::both_sides) {
        scores.print_side(fmt::format("{}, as {}", profile.name, profile.family.sides[side].name),
                          side);
      }
      if (variants_.size() > 1) scores.print_both(profile.name);
    }
    total_.print_both("in all");
    if (thinking_[0].moves > 0 && thinking_[1].moves > 0) {
      fmt::print("{:<28} {:.1f} against {:.1f}\n", "ms a move", ms_a_move(thinking_[0]),
                 ms_a_move(thinking_[1]));
    }
    if (!test_) return;
    constexpr std::array decisions{"undecided", "failed", "passed"};
    fmt::print("{:<28} {}: {}\n", fmt::format("{} against {} Elo", test_->elo1, test_->elo0),
               decisions[static_cast<std::size_t>(decision_)], evidence_);
  }

 private:
  struct Variant {
    std::string name;
    core::SharedRules rules;
    Scoreboard scores;
  };

  static double ms_a_move(const Thinking& thinking) {
    return std::chrono::duration<double, std::milli>(thinking.time).count() / thinking.moves;
  }

  std::optional<int> take_pair() {
    const std::scoped_lock lock(mutex_);
    const int pairs = (terms_.games + 1) / 2 * static_cast<int>(variants_.size());
    if (has_failed_ || decision_ != SequentialTest::Decision::go_on || pairs_taken_ == pairs)
      return std::nullopt;
    return pairs_taken_++;
  }

  /// A pair that was cut off keeps its opening, though a new build might choose another.
  [[nodiscard]] core::Game opening_of(const Variant& variant, int pair) const {
    if (const PlayedGame* first = log_.find({variant.name, pair, core::Side::one})) {
      core::Game game(variant.rules);
      for (const core::Move move : first->opening) {
        if (game.outcome() || game.rules().object_to(game.position(), move))
          throw std::runtime_error(terms_.log + " has an illegal opening");
        game.play(move);
      }
      return game;
    }
    std::seed_seq seeds{terms_.seed, terms_.seed >> 32, static_cast<std::uint64_t>(pair)};
    std::mt19937_64 random(seeds);
    return random_opening(variant.rules, random);
  }

  void play_pair(Variant& variant, int pair) {
    const core::Game opening = opening_of(variant, pair);
    core::PerSide<Result> results;
    for (const core::Side side : core::both_sides) {
      const Fixture fixture{variant.name, pair, side};
      const PlayedGame* earlier = log_.find(fixture);
      results[side] = earlier != nullptr ? earlier->result : play_game(fixture, opening);
    }
    const std::scoped_lock lock(mutex_);
    for (Scoreboard* scores : {&variant.scores, &total_}) scores->add(results);
    if (!test_ || decision_ != SequentialTest::Decision::go_on) return;
    decision_ = test_->decide(total_.pairs());
    evidence_ = fmt::format("log-likelihood ratio {:.2f} of {:.2f}, after {} pairs",
                            test_->log_likelihood_ratio(total_.pairs()), SequentialTest::bound(),
                            total_.pairs().size());
    fmt::print(stderr, "{:.1f}%, {}\n", 100 * total_.pairs().mean(), evidence_);
  }

  Result play_game(const Fixture& fixture, const core::Game& opening) {
    std::array<Thinking, 2> thinking;
    const PlayedGame game = referee(opening, fixture.side, terms_, thinking);
    const std::scoped_lock lock(mutex_);
    for (std::size_t engine = 0; engine < thinking.size(); ++engine) {
      thinking_[engine].time += thinking[engine].time;
      thinking_[engine].moves += thinking[engine].moves;
    }
    log_.append(fixture, game);
    fmt::print(stderr, "{} pair {}, as {}: {} by {} in {} plies\n", opening.profile().name,
               fixture.pair, opening.profile().family.sides[fixture.side].name,
               to_text(game.result), game.reason, game.opening.size() + game.moves.size());
    return game.result;
  }

  const Terms& terms_;
  std::optional<SequentialTest> test_;
  std::mutex mutex_;  // for appending to the log, and for every score and count
  GameLog log_;
  std::vector<Variant> variants_;
  Scoreboard total_;
  std::array<Thinking, 2> thinking_;
  SequentialTest::Decision decision_ = SequentialTest::Decision::go_on;
  std::string evidence_;
  int pairs_taken_ = 0;
  bool has_failed_ = false;
};

}  // namespace

void play_match(const Terms& terms) {
  Match match(terms);
  std::vector<std::future<void>> jobs(terms.jobs);
  for (auto& job : jobs) job = std::async(std::launch::async, [&] { match.work(); });
  for (auto& job : jobs) job.get();
  match.print();
}

}  // namespace taflhall::bench
