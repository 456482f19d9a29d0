#include <set>

#include "core/engine/levels.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

using search::Bound;
using search::Table;

std::shared_ptr<Table> small_table() { return std::make_shared<Table>(std::size_t{1} << 20); }

TEST_CASE("a full table gives up its shallowest entry, unless a deeper one has grown old") {
  Table table(64);
  const Move move = move_of("a1-a2");
  for (int key = 1; key <= 4; ++key) table.store(key, move, 0, 10 + key, 0, Bound::exact);
  table.store(5, move, 0, 2, 0, Bound::exact);
  CHECK_FALSE(table.find(1).has_value());
  for (int searches = 0; searches < 10; ++searches) table.age();
  table.store(5, move, 0, 2, 0, Bound::exact);
  table.store(6, move, 7, 2, 0, Bound::lower);
  CHECK(table.find(5).has_value());
  CHECK_FALSE(table.find(2).has_value());
  CHECK(table.find(6)->score == 7);
  table.clear();
  CHECK_FALSE(table.find(6).has_value());
}

TEST_CASE("a kept table saves work on the next search, but not for other rules or a gentle level") {
  const search::Skill skill{.depth = 6};
  const Game game(find_preset("copenhagen"));
  search::Searcher searcher({small_table()});
  const std::uint64_t first = searcher.search(game, skill).positions;
  CHECK(searcher.search(game, skill).positions < first);

  const Game alike(find_preset("fetlar"));
  CHECK(searcher.search(alike, skill).positions ==
        search::Searcher({small_table()}).search(alike, skill).positions);
  const search::Skill& gentle = search::level(4).skill;
  const auto once = searcher.search(game, gentle);
  CHECK(searcher.search(game, gentle).positions == once.positions);
}

TEST_CASE("a smaller budget than a level's holds where a network judges") {
  search::Skill skill = search::level(7).skill;
  skill.positions = 1000;
  CHECK(search::Searcher().search(Game(find_preset("brandubh")), skill).positions < 1100);
}

TEST_CASE("several threads give a line that can be played") {
  Game game(find_preset("brandubh"));
  const auto finding = search::Searcher({small_table(), 3}).search(game, {.positions = 20'000});
  CHECK(finding.positions > 20'000);
  for (const Move move : finding.line) play_all(game, to_text(move));
}

TEST_CASE("several lines begin with different moves, the best first") {
  const Game game(find_preset("hnefatafl"));
  const auto finding = search::Searcher().search(game, {.positions = 20'000, .lines = 3});
  REQUIRE(finding.alternatives.size() == 2);
  const auto& [second, third] = std::tie(finding.alternatives[0], finding.alternatives[1]);
  CHECK(finding.score >= second.score);
  CHECK(second.score >= third.score);
  CHECK(std::set{finding.line[0], second.line[0], third.line[0]}.size() == 3);
}

}  // namespace
}  // namespace taflhall::core::test
