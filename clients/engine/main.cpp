#include <cstdio>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "clients/engine/endings.hpp"
#include "clients/engine/engine.hpp"
#include "clients/engine/puzzles.hpp"
#include "clients/engine/replay.hpp"
#include "clients/engine/signature.hpp"
#include "core/engine/levels.hpp"
#include "core/rules/perft.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::engine {
namespace {

constexpr int usage_error = 2;
constexpr int max_depth = 12;

core::SharedRules rules_for(const std::string& variant) {
  const auto rules = core::find_variant(variant);
  if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
  return *rules;
}

void add_settings(CLI::App& app, Settings& settings) {
  app.add_option("--level", settings.level,
                 "Play as the server's computer does, from 1 to 8; 0 moves at random")
      ->check(CLI::Range(0, core::search::max_level));
  app.add_option_function<int>(
         "--move-time", [&](int ms) { settings.move_time.emplace(ms); },
         "The most milliseconds to spend on a move")
      ->check(CLI::Range(1, max_move_ms));
  app.add_option("--threads", settings.threads, "How many to search on")
      ->check(CLI::Range(1, max_threads))
      ->capture_default_str();
  app.add_option("--hash", settings.hash_megabytes, "Megabytes for what it keeps between moves")
      ->check(CLI::Range(1, max_hash_megabytes))
      ->capture_default_str();
  app.add_flag("--uci", settings.is_uci, "Speak UCI alone, and do not begin with hello");
}

int run(int argc, char** argv) {
  std::string variant;
  std::string file;
  int depth = 0;
  int pieces = 5;
  bool json = false;
  Settings settings;

  CLI::App app("With no subcommand, an engine that speaks the OpenTafl engine protocol or UCI.",
               "taflhall-engine");
  app.set_version_flag("--version", "taflhall-engine " TAFLHALL_VERSION);
  app.require_subcommand(0, 1);
  add_settings(app, settings);
  auto* perft =
      app.add_subcommand("perft", "Count the move sequences of a given length from the start");
  perft->add_option("VARIANT", variant, "An id, such as copenhagen, or a rules string")->required();
  perft->add_option("DEPTH", depth, "The length")->required()->check(CLI::Range(0, max_depth));
  auto* replay = app.add_subcommand("replay", "Check each game in a record or an archive");
  replay
      ->add_option("FILE", file,
                   "An .otg file, a list of moves or a CSV archive; - for standard input")
      ->required();
  replay->add_option("--variant", variant,
                     "An id or a rules string, for records that name no rules");
  replay->add_flag("--json", json, "Print each game as a line of JSON");
  auto* signature =
      app.add_subcommand("signature", "Count the positions that a fixed set of searches visits");
  auto* endings = app.add_subcommand("endings", "Solve Fidchell's endings with few pieces");
  endings->add_option("--pieces", pieces, "The most on the board, of both sides together")
      ->check(CLI::Range(3, most_ending_pieces))
      ->capture_default_str();
  auto* puzzles = app.add_subcommand("puzzles", "Print the shipped puzzles, a line of JSON each");
  puzzles->add_option("VARIANT", variant, "hnefatafl, copenhagen, fidchell or brandubh")
      ->required();

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& mistake) {
    fmt::print(stderr, "taflhall-engine: {}. See --help.\n", mistake.what());
    return usage_error;
  }

  if (replay->parsed()) {
    return replay_file(file, variant.empty() ? nullptr : rules_for(variant),
                       json ? Format::json : Format::text)
               ? 0
               : 1;
  }
  if (endings->parsed()) {
    print_endings(pieces);
  } else if (puzzles->parsed()) {
    print_puzzles(*rules_for(variant));
  } else if (signature->parsed()) {
    fmt::print("{}\n", search_signature());
  } else if (perft->parsed()) {
    const auto rules = rules_for(variant);
    fmt::print("{}\n", core::perft(*rules, rules->profile().start, depth));
  } else {
    converse(std::cin, settings);
  }
  return 0;
}

}  // namespace
}  // namespace taflhall::engine

int main(int argc, char** argv) {
  try {
    return taflhall::engine::run(argc, argv);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "taflhall-engine: %s\n", failure.what());
    return 1;
  }
}
