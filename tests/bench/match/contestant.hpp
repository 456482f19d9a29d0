#pragma once

#include <chrono>
#include <memory>

#include "child_process/child_process.hpp"
#include "core/rules/game.hpp"
#include "tests/bench/match/terms.hpp"

namespace taflhall::bench {

using Clock = std::chrono::steady_clock;
using TimeLeft = core::PerSide<Clock::duration>;

/// One engine for one game. It is a process of its own, so it remembers no other game.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// Its move in `game`, which may be one step of a turn. Nullopt if its time runs out first.
  virtual std::optional<std::string> ask(const core::Game& game, const TimeLeft& left) = 0;

 protected:
  /// A line that begins with `complaint` is the engine's refusal of what it was sent.
  Contestant(const std::string& command, std::string_view complaint)
      : process_(command), command_(command), complaint_(complaint) {}

  void send(std::string_view line) const { process_.write_line(line); }
  /// The rest of the next line that begins with `prefix`. Throws if the engine complains or leaves.
  std::optional<std::string> await(std::string_view prefix, Clock::duration time);
  /// The same for a line that must come.
  void expect(std::string_view prefix);

 private:
  ChildProcess process_;
  std::string command_;
  std::string_view complaint_;
};

/// A command that begins with "uci:" speaks UCI, and any other the OpenTafl engine protocol.
std::unique_ptr<Contestant> start_contestant(const std::string& command, const core::Rules& rules,
                                             const Terms& terms);

}  // namespace taflhall::bench
