// Plays two engines against each other over the OpenTafl engine protocol, with core as referee.
#include <csignal>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "child_process/child_process.hpp"
#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "tests/bench/openings.hpp"

namespace taflhall::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using core::Side;

struct Terms {
  std::array<std::string, 2> commands;
  std::vector<std::string> variants;
  int games = 40;
  int clock_ms = 0;
  int pause_ms = 0;
  std::uint64_t seed = 1;
};

struct Verdict {
  std::optional<Side> winner;
  std::string reason;
  bool is_forfeit = false;  // on time, or by a move that the referee refuses
};

/// One engine for one game.
class Contestant {
 public:
  Contestant(const std::string& command, const core::Game& game, Clock::duration time)
      : left(time), process_(command) {
    if (!await("hello", Clock::now() + 30s))
      throw std::runtime_error(command + " did not say hello");
    const core::Position& start = game.start();
    process_.write_line("rules " + game.rules().rules_string_from(start));
    if (!game.profile().family.has_hands) return;
    process_.write_line(fmt::format("position {} {} {}", board_of(game), start.hand[Side::one],
                                    start.hand[Side::two]));
  }
  ~Contestant() { process_.write_line("goodbye"); }

  /// Nullopt if its time runs out first.
  std::optional<std::string> ask(const core::Game& game, const std::string& clock) {
    std::string moves;
    for (const core::Ply& ply : game.history().subspan(plies_known_))
      moves += (moves.empty() ? "" : "|") + core::to_text(ply.move);
    plies_known_ = game.ply() + 1;
    if (!moves.empty())
      process_.write_line(fmt::format("opponent-move {} {}", moves, board_of(game)));
    if (!clock.empty()) process_.write_line(clock);
    const auto start = Clock::now();
    process_.write_line(
        fmt::format("play {}", game.profile().family.sides[game.position().turn].name));
    auto move = await("move ", start + left);
    left -= Clock::now() - start;
    return move;
  }

  Clock::duration left;

 private:
  static std::string board_of(const core::Game& game) {
    return core::to_text(game.position().board, game.profile().family);
  }

  std::optional<std::string> await(std::string_view prefix, Clock::time_point deadline) {
    while (const auto line = process_.read_line(deadline)) {
      if (line->starts_with(prefix)) return line->substr(prefix.size());
      if (line->starts_with("error -1")) throw std::runtime_error("an engine said: " + *line);
    }
    return std::nullopt;
  }

  ChildProcess process_;
  int plies_known_ = 0;
};

Verdict play(core::Game& game, const Terms& terms, Side first_engine) {
  const Clock::duration time = terms.clock_ms > 0 ? std::chrono::milliseconds(terms.clock_ms) : 24h;
  const auto command = [&](Side side) { return terms.commands[side == first_engine ? 0 : 1]; };
  Contestant one(command(Side::one), game, time);
  Contestant two(command(Side::two), game, time);
  while (!game.outcome()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(terms.pause_ms));
    const Side side = game.position().turn;
    const auto clock =
        terms.clock_ms > 0 ? fmt::format("clock {} {} 0 0 0", one.left / 1ms, two.left / 1ms) : "";
    const auto text = (side == Side::one ? one : two).ask(game, clock);
    if (!text) return {opponent(side), "timeout", true};
    const auto move = core::parse_move(*text);
    if (!move || game.rules().object_to(game.position(), *move))
      return {opponent(side), "illegal " + *text, true};
    game.play(*move);
  }
  return {game.outcome()->winner, std::string(core::to_text(game.outcome()->reason))};
}

/// From the first engine's view.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int forfeits_by_other = 0;  // kept out of the score

  void add(const Verdict& verdict, Side own) {
    if (verdict.winner != own) ++(verdict.winner ? losses : draws);
    if (verdict.winner == own) ++(verdict.is_forfeit ? forfeits_by_other : wins);
  }

  void print(std::string_view label) const {
    const int games = wins + draws + losses;
    fmt::print("{:<28} +{} ={} -{}  {:.1f}%", label, wins, draws, losses,
               games == 0 ? 0 : (100.0 * wins + 50.0 * draws) / games);
    fmt::print("{}\n", forfeits_by_other == 0
                           ? ""
                           : fmt::format("  and {} that the other forfeited", forfeits_by_other));
    std::fflush(stdout);
  }
};

void play_match(const Terms& terms) {
  std::mt19937_64 random(terms.seed);
  Tally total;
  for (const std::string& variant : terms.variants) {
    const auto rules = core::find_variant(variant);
    if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
    const core::Profile& profile = (*rules)->profile();
    core::PerSide<Tally> tallies;
    for (int pair = 0; pair < (terms.games + 1) / 2; ++pair) {
      const core::Position opening = random_opening(*rules, random).position();
      for (const Side own : core::both_sides) {
        core::Game game(*rules, opening);
        const Verdict verdict = play(game, terms, own);
        for (Tally* tally : {&total, &tallies[own]}) tally->add(verdict, own);
        fmt::print(stderr, "{} pair {}, as {}: {} by {} in {} plies\n", profile.name, pair + 1,
                   profile.family.sides[own].name,
                   verdict.winner ? (verdict.winner == own ? "won" : "lost") : "drawn",
                   verdict.reason, game.ply());
      }
    }
    for (const Side own : core::both_sides)
      tallies[own].print(fmt::format("{}, as {}", profile.name, profile.family.sides[own].name));
  }
  total.print("in all");
}

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  taflhall::bench::Terms terms;
  CLI::App app("Plays paired games between two engines, and scores them for the first.");
  app.add_option("FIRST", terms.commands[0], "An engine's command")->required();
  app.add_option("SECOND", terms.commands[1], "The other's")->required();
  app.add_option("VARIANT", terms.variants, "Ids or rules strings")->required();
  app.add_option("--games", terms.games, "Of each variant")->capture_default_str();
  app.add_option("--clock", terms.clock_ms,
                 "Milliseconds for each side's whole game; none by default");
  app.add_option("--pause", terms.pause_ms,
                 "Milliseconds between moves, for an engine that is slow to settle");
  app.add_option("--seed", terms.seed, "For the openings")->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  std::signal(SIGPIPE, SIG_IGN);
  taflhall::bench::play_match(terms);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "match: %s\n", failure.what());
  return 1;
}
