#include <atomic>
#include <thread>

#include "tests/bench/load/crowd.hpp"
#include "tests/bench/load/tables.hpp"
#include "tests/bench/load/workloads.hpp"

namespace taflhall::bench {
namespace {

/// A game with a crowd. The players have their own loop, so that they never queue behind it.
class Arena {
 public:
  Arena(const Options& options, int plies)
      : spectators_(options.get("spectators")),
        stage_(players_loop_, options, 1, plies),
        table_(dynamic_cast<HallTable&>(stage_.in_turn(0))),
        crowd_(crowd_loop_, options.get("port"), spectators_,
               fmt::format(R"({{"type":"watch","game":"{}"}})", table_.game())) {
    crowd_loop_.run_for(presence_delay);
  }

  /// Nothing else is played, so all of the server's time goes on the broadcasts.
  Figures measure_cost(int pid, int plies) {
    const double cpu_before = cpu_us(pid);
    for (int i = 0; i < plies; ++i) {
      table_.move();
      players_loop_.run_until([&] { return table_.settled(); });
      deliver(table_.ply());
    }
    return {{"cpuUs", (cpu_us(pid) - cpu_before) / plies / spectators_},
            {"stateBytes", crowd_.mean_state_bytes()}};
  }

  Figures measure_delays(const Options& options, int plies) {
    // Several rooms take turns, since one game would reach the limit on moves.
    Tables neighbours(players_loop_, options, 20, 500);
    std::vector<double> opponent;
    std::vector<double> broadcast;
    std::vector<double> elsewhere;
    for (int i = 0; i < plies; ++i) {
      std::atomic<bool> delivered = false;
      const Time start = Clock::now();
      const std::jthread reader([&, ply = table_.ply() + 1] {
        deliver(ply);
        broadcast.push_back(ms_since(start));
        delivered = true;
      });
      table_.move();
      do {
        players_loop_.run_for(std::chrono::milliseconds(1));
        Table& neighbour = neighbours.in_turn(static_cast<int>(elsewhere.size()));
        neighbour.move();
        players_loop_.run_until([&] { return neighbour.settled(); });
        elsewhere.push_back(neighbour.latency_ms());
      } while (!delivered);
      players_loop_.run_until([&] { return table_.settled(); });
      opponent.push_back(table_.latency_ms());
    }
    return {{"opponentMs", quantile(opponent, 0.5)},
            {"broadcastMs", quantile(broadcast, 0.5)},
            {"elsewhereMedianMs", quantile(elsewhere, 0.5)},
            {"elsewhereWorstMs", quantile(elsewhere, 1)}};
  }

 private:
  void deliver(int ply) {
    crowd_loop_.run_until([&] { return crowd_.deliveries() == ply * spectators_; });
  }

  int spectators_;
  Loop players_loop_;
  Loop crowd_loop_;
  Tables stage_;
  HallTable& table_;
  Crowd crowd_;
};

}  // namespace

Figures run_spectators(const Options& options) {
  const int plies = options.get("plies");
  Arena arena(options, plies + plies / 2);
  Figures figures = arena.measure_cost(options.get("pid"), plies);
  if (options.get("neighbours", 0) != 0) figures.merge(arena.measure_delays(options, plies / 2));
  return figures;
}

}  // namespace taflhall::bench
