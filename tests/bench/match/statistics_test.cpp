#include "tests/bench/match/statistics.hpp"

#include <random>

#include <doctest/doctest.h>

namespace taflhall::bench {
namespace {

using Decision = SequentialTest::Decision;

Sample sample_of(int ones, int halves, int noughts) {
  Sample sample;
  sample.add(1, ones);
  sample.add(0.5, halves);
  sample.add(0, noughts);
  return sample;
}

/// Two games without draws, in which the first side has a large advantage.
double random_pair(double elo, std::mt19937_64& random) {
  const auto wins = [&](double chance) {
    return static_cast<double>(random() % 1'000'000) < chance * 1'000'000 ? 0.5 : 0.0;
  };
  const double first = wins(expected_score(elo) + 0.25);
  return first + wins(expected_score(elo) - 0.25);
}

TEST_CASE("a lead in Elo gives the usual score") {
  CHECK(expected_score(0) == 0.5);
  CHECK(expected_score(400) == doctest::Approx(10.0 / 11));
  CHECK(expected_score(-191) == doctest::Approx(0.25).epsilon(0.001));
}

TEST_CASE("wins and losses get the interval of Agresti and Coull") {
  const Interval interval = interval_of(sample_of(15, 0, 5));
  CHECK(interval.low == doctest::Approx(0.5275).epsilon(0.0002));
  CHECK(interval.high == doctest::Approx(0.8919).epsilon(0.0002));
}

TEST_CASE("a clean sweep is not certainty, and no games say nothing") {
  CHECK(interval_of(sample_of(10, 0, 0)).low < 0.7);
  CHECK(interval_of(sample_of(10, 0, 0)).high == 1);
  CHECK(interval_of({}).low == doctest::Approx(0));
  CHECK(interval_of({}).high == doctest::Approx(1));
}

TEST_CASE("draws narrow the interval") {
  CHECK(interval_of(sample_of(10, 80, 10)).low > interval_of(sample_of(50, 0, 50)).low + 0.04);
}

TEST_CASE("the interval holds the true score in 95 matches of 100, or a few more") {
  std::mt19937_64 random(1);
  int held = 0;
  for (int match = 0; match < 1000; ++match) {
    Sample pairs;
    while (pairs.size() < 100) pairs.add(random_pair(100, random));
    const Interval interval = interval_of(pairs);
    if (interval.low < expected_score(100) && expected_score(100) < interval.high) ++held;
  }
  CHECK(held >= 935);
  CHECK(held <= 980);
}

TEST_CASE("the sequential test is not decided by a few pairs") {
  const SequentialTest test{0, 20};
  CHECK(test.decide({}) == Decision::go_on);
  CHECK(test.decide(sample_of(5, 0, 0)) == Decision::go_on);
  CHECK(test.decide(sample_of(0, 10, 0)) == Decision::go_on);
  CHECK(test.decide(sample_of(30, 0, 0)) == Decision::passed);
  CHECK(test.decide(sample_of(0, 0, 30)) == Decision::failed);
}

TEST_CASE("the sequential test errs about once in twenty, either way") {
  const SequentialTest test{0, 30};
  std::mt19937_64 random(2);
  for (const auto& [elo, wrong] : {std::pair(0, Decision::passed), {30, Decision::failed}}) {
    int errors = 0;
    for (int match = 0; match < 1000; ++match) {
      Sample pairs;
      while (test.decide(pairs) == Decision::go_on) pairs.add(random_pair(elo, random));
      if (test.decide(pairs) == wrong) ++errors;
    }
    CHECK(errors >= 25);
    CHECK(errors <= 65);
  }
}

}  // namespace
}  // namespace taflhall::bench
