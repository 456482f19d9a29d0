// Compares the chances that a review shows with the results of real games.
#include <fstream>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/engine/search.hpp"
#include "core/records/importer.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::bench {
namespace {

namespace search = core::search;

struct Tenth {
  int positions = 0;
  double shown = 0;
  double scored = 0;
};

class Calibration {
 public:
  Calibration(int stride, std::uint64_t positions)
      : stride_(stride), skill_{.positions = positions} {}

  void add(const core::records::RecordedGame& recorded) {
    if (!recorded.outcome || recorded.outcome->reason == core::Reason::unfinished) return;
    const auto winner = recorded.outcome->winner;
    const double result = winner ? (winner == core::Side::one ? 1 : 0) : 0.5;
    core::Game game = recorded.game;
    for (int ply = game.ply() - 1 - games_++ % stride_; ply >= 0; ply -= stride_) {
      game.take_back_to(ply);
      game.overlook_repetition();
      const int score = searcher_.search(game, skill_).score;
      const double chances =
          search::chances_of(game.position().turn == core::Side::one ? score : -score);
      Tenth& tenth = tenths_[std::min(static_cast<int>(std::lround(chances * 10)), 10)];
      ++tenth.positions;
      tenth.shown += chances;
      tenth.scored += result;
    }
  }

  void print() const {
    fmt::print("{} games, for the side that is named first\n{:>9} {:>7} {:>7}\n", games_,
               "positions", "shown", "scored");
    for (const auto& [positions, shown, scored] : tenths_) {
      if (positions > 0)
        fmt::print("{:>9} {:>6.0f}% {:>6.0f}%\n", positions, 100 * shown / positions,
                   100 * scored / positions);
    }
  }

 private:
  int stride_;
  search::Skill skill_;
  search::Searcher searcher_;
  int games_ = 0;
  std::array<Tenth, 11> tenths_{};
};

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  using namespace taflhall;
  std::string file;
  std::string variant;
  int stride = 9;
  std::uint64_t positions = 3000;
  CLI::App app("Compares the chances that a review shows with the results of real games.");
  app.add_option("FILE", file, "An archive of games")->required()->check(CLI::ExistingFile);
  app.add_option("VARIANT", variant, "Their id")->required();
  app.add_option("--every", stride, "Plies from one position to the next")
      ->capture_default_str()
      ->check(CLI::PositiveNumber);
  app.add_option("--positions", positions, "The search's budget for each")->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  const auto rules = core::find_variant(variant);
  if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
  bench::Calibration calibration(stride, positions);
  core::records::Importer importer(*rules, [&](const core::records::Replayed& game) {
    if (game) calibration.add(*game);
  });
  importer.feed((std::ostringstream() << std::ifstream(file).rdbuf()).str());
  importer.finish();
  calibration.print();
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "calibration: %s\n", failure.what());
  return 1;
}
