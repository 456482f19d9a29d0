// Plays two engines against each other, with core as referee.
#include <csignal>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "tests/bench/match/match.hpp"

int main(int argc, char** argv) try {
  taflhall::bench::Terms terms;
  CLI::App app("Plays paired games between two engines, and scores them for the first.");
  const auto add_count = [&](const char* name, int& count, const char* meaning, int most) {
    return app.add_option(name, count, meaning)->check(CLI::Range(1, most));
  };
  app.add_option("FIRST", terms.commands[0], "An engine's command, after uci: if it speaks UCI")
      ->required();
  app.add_option("SECOND", terms.commands[1], "The other's")->required();
  app.add_option("VARIANT", terms.variants, "Ids or rules strings")->required();
  add_count("--games", terms.games, "Of each variant", 1'000'000)->capture_default_str();
  add_count("--move-time", terms.move_ms, "Milliseconds for each move", 3'600'000);
  add_count("--clock", terms.clock_ms, "Milliseconds for each side's whole game", 86'400'000);
  add_count("--pause", terms.pause_ms,
            "Milliseconds between moves, for an engine that is slow to settle", 60'000);
  add_count("--max-plies", terms.max_plies, "Draw a game that gets this long", 1'000'000);
  add_count("--jobs", terms.jobs, "Pairs to play at once", 256)->capture_default_str();
  app.add_option("--sprt", terms.sprt, "Stop once the first's lead is shown to be ELO0 or ELO1")
      ->option_text("ELO0 ELO1");
  app.add_option("--log", terms.log, "A file that keeps the games, and from which a rerun goes on");
  app.add_option("--seed", terms.seed, "For the openings")->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  if (terms.sprt && terms.sprt->first >= terms.sprt->second)
    throw std::runtime_error("--sprt needs the smaller lead first");
  std::signal(SIGPIPE, SIG_IGN);
  taflhall::bench::play_match(terms);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "match: %s\n", failure.what());
  return 1;
}
