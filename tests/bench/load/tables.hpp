#pragma once

#include <deque>
#include <memory>

#include "tests/bench/load/boardgame_table.hpp"
#include "tests/bench/load/hall_table.hpp"
#include "tests/bench/load/options.hpp"

namespace taflhall::bench {

/// Many games, played side by side.
class Tables {
 public:
  /// Does a table's next thing, or returns false if it has no more to do.
  using Step = std::function<bool(Table&)>;

  /// Seats `count` games that can last `plies`. It reads the options `port`, `second_port` (for
  /// the defenders), `clocks`, `unacknowledged` and `boardgame`.
  Tables(Loop& loop, const Options& options, int count, int plies) : loop_(loop) {
    const std::array ports{options.get("port"), options.get("second_port", options.get("port"))};
    const HallTable::Manner manner{.clocks = options.get("clocks", 0) != 0,
                                   .acknowledged = options.get("unacknowledged", 0) == 0};
    for (int i = 0; i < count; ++i) {
      Script script = quiet_script(plies, i);
      if (options.get("boardgame", 0) != 0)
        tables_.push_back(std::make_unique<BoardgameTable>(loop, ports, std::move(script), i));
      else
        tables_.push_back(std::make_unique<HallTable>(loop, ports, std::move(script), manner));
    }
    constexpr int sitting_at_once = 100;
    int seated = 0;
    drive(sitting_at_once, [&](Table& table) {
      if (seated++ >= count) return false;
      table.sit();
      return true;
    });
  }

  [[nodiscard]] int size() const { return static_cast<int>(tables_.size()); }
  [[nodiscard]] Table& in_turn(int turn) { return *tables_[turn % size()]; }

  /// Steps the tables in rotation as fast as they settle, with at most `at_once` unsettled.
  void drive(int at_once, const Step& step) {
    std::deque<Table*> ready;
    int busy = 0;
    for (const auto& table : tables_) {
      ready.push_back(table.get());
      table->on_settled = [&, settled = table.get()] {
        --busy;
        ready.push_back(settled);
      };
    }
    while (busy > 0 || !ready.empty()) {
      for (; busy < at_once && !ready.empty(); ready.pop_front())
        if (step(*ready.front())) ++busy;
      loop_.run_until([&] { return busy == 0 || (busy < at_once && !ready.empty()); });
    }
    for (const auto& table : tables_) table->on_settled = nullptr;
  }

  void play_to(int ply, int at_once) {
    drive(at_once, [ply](Table& table) {
      if (table.ply() >= ply) return false;
      table.move();
      return true;
    });
  }

 private:
  Loop& loop_;
  std::vector<std::unique_ptr<Table>> tables_;
};

}  // namespace taflhall::bench
