#include "tests/bench/match/contestant.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::bench {
namespace {

using namespace std::chrono_literals;
using core::Side;

class OpenTaflContestant : public Contestant {
 public:
  OpenTaflContestant(const std::string& command, const core::Rules& rules, const Terms& terms)
      : Contestant(with_move_time(command, terms), "error -1"), has_clock_(terms.clock_ms > 0) {
    expect("hello");
    send("rules " + rules.rules_string());
  }
  ~OpenTaflContestant() override { send("goodbye"); }

  std::optional<std::string> ask(const core::Game& game, const TimeLeft& left) override {
    const core::Family& family = game.profile().family;
    std::vector<std::string> moves;
    for (const core::Ply& ply : game.history().subspan(plies_known_))
      moves.push_back(core::to_text(ply.move));
    plies_known_ = game.ply() + 1;
    if (!moves.empty()) {
      send(fmt::format("opponent-move {} {}", core::scan::join(moves, "|"),
                       core::to_text(game.position().board, family)));
    }
    if (has_clock_)
      send(fmt::format("clock {} {} 0 0 0", left[Side::one] / 1ms, left[Side::two] / 1ms));
    send(fmt::format("play {}", family.sides[game.position().turn].name));
    return await("move ", left[game.position().turn]);
  }

 private:
  /// The protocol cannot give a time for each move, so it goes in taflhall-engine's flag.
  static std::string with_move_time(const std::string& command, const Terms& terms) {
    if (terms.move_ms == 0 || command.find("--move-time") != std::string::npos) return command;
    return fmt::format("{} --move-time {}", command, terms.move_ms);
  }

  bool has_clock_;
  int plies_known_ = 0;
};

class UciContestant : public Contestant {
 public:
  UciContestant(const std::string& command, const core::Rules& rules, const Terms& terms)
      : Contestant(command, "info string error"), move_ms_(terms.move_ms) {
    if (terms.move_ms == 0 && terms.clock_ms == 0)
      throw std::runtime_error("a UCI engine needs --move-time or --clock");
    send("uci");
    expect("uciok");
    if (rules.profile().id != "copenhagen")
      send("setoption name Variant value " + rules.rules_string());
    send("isready");
    expect("readyok");
  }
  ~UciContestant() override { send("quit"); }

  std::optional<std::string> ask(const core::Game& game, const TimeLeft& left) override {
    std::string moves;
    for (const core::Ply& ply : game.history()) moves += ' ' + core::to_text(ply.move);
    std::erase(moves, '-');
    send(moves.empty() ? "position startpos" : "position startpos moves" + moves);
    send(move_ms_ > 0
             ? fmt::format("go movetime {}", move_ms_)
             : fmt::format("go wtime {} btime {}", left[Side::one] / 1ms, left[Side::two] / 1ms));
    const auto answer = await("bestmove ", left[game.position().turn]);
    return answer ? std::optional(answer->substr(0, answer->find(' '))) : std::nullopt;
  }

 private:
  int move_ms_;
};

}  // namespace

std::optional<std::string> Contestant::await(std::string_view prefix, Clock::duration time) {
  const auto deadline = Clock::now() + time;
  while (const auto line = process_.read_line(deadline)) {
    if (line->starts_with(prefix)) return line->substr(prefix.size());
    if (line->starts_with(complaint_)) throw std::runtime_error(command_ + " said: " + *line);
  }
  if (process_.has_ended()) throw std::runtime_error(command_ + " has stopped");
  return std::nullopt;
}

void Contestant::expect(std::string_view prefix) {
  if (!await(prefix, 30s))
    throw std::runtime_error(fmt::format("{} did not say {}", command_, prefix));
}

std::unique_ptr<Contestant> start_contestant(const std::string& command, const core::Rules& rules,
                                             const Terms& terms) {
  constexpr std::string_view uci = "uci:";
  if (command.starts_with(uci))
    return std::make_unique<UciContestant>(command.substr(uci.size()), rules, terms);
  return std::make_unique<OpenTaflContestant>(command, rules, terms);
}

}  // namespace taflhall::bench
