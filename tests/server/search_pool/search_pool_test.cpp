#include <future>

#include "core/variants/variants.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using server::SearchMemory;
using server::SearchPool;

struct Searching {
  static SearchPool::Cancel wanted() { return std::make_shared<std::atomic<bool>>(false); }

  static bool comes_to(const SearchPool& pool, int busy_threads) {
    const auto end = SearchPool::Clock::now() + 30s;
    while (SearchPool::Clock::now() < end) {
      if (pool.busy_threads() == busy_threads) return true;
      std::this_thread::sleep_for(1ms);
    }
    return false;
  }

  void idle_for(Duration duration) {
    rig.loop.await(memory.empty_if_idle());
    rig.now += duration;
    rig.loop.await(memory.empty_if_idle());
  }

  ScratchStore scratch;
  Rig rig{scratch};
  SearchMemory memory{rig.services};
};

TEST_CASE_FIXTURE(Searching,
                  "with its one thread busy, the pool cuts that search short for one due sooner") {
  std::promise<void> started;
  std::promise<void> answered;
  SearchPool pool(memory, 1);
  pool.submit(24h, wanted(), [&](auto& worker) {
    started.set_value();
    while (!worker.should_stop()) std::this_thread::sleep_for(1ms);
  });
  started.get_future().wait();
  pool.submit(1ms, wanted(), [&](auto& /*worker*/) { answered.set_value(); });
  CHECK((answered.get_future().wait_for(30s) == std::future_status::ready));
}

TEST_CASE_FIXTURE(Searching, "a search takes the pool's idle threads, and gives way to the next") {
  const core::Game game(core::find_preset("hnefatafl"));
  std::promise<core::Move> found;
  std::promise<void> started;
  SearchPool pool(memory, 2);
  const auto first = wanted();
  pool.submit(24h, first,
              [&](auto& worker) { found.set_value(worker.search(game, {}).line.front()); });
  REQUIRE(comes_to(pool, 2));

  pool.submit(24h, wanted(), [&](auto& worker) {
    started.set_value();
    while (!worker.should_stop()) std::this_thread::sleep_for(1ms);
  });
  REQUIRE((started.get_future().wait_for(30s) == std::future_status::ready));
  CHECK(comes_to(pool, 2));
  auto move = found.get_future();
  CHECK((move.wait_for(0s) == std::future_status::timeout));
  *first = true;
  CHECK(!game.rules().object_to(game.position(), move.get()));
  CHECK(comes_to(pool, 1));
}

TEST_CASE_FIXTURE(Searching, "the searches' table is kept between moves, and emptied when idle") {
  constexpr std::uint64_t key = 0x1234'5678'9abc'def0;
  const auto table = memory.borrow().table;
  table->store(key, {}, 7, 3, 0, core::search::Bound::exact);
  idle_for(SearchMemory::kept_for - 1s);
  CHECK(table->find(key));
  {
    const auto loan = memory.borrow();
    idle_for(1s);
    CHECK(table->find(key));
    idle_for(SearchMemory::kept_for);
    CHECK(table->find(key));
  }
  idle_for(SearchMemory::kept_for);
  CHECK(!table->find(key));
}

}  // namespace
}  // namespace taflhall::testing
