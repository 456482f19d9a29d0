#include <random>

#include "core/puzzles/mining.hpp"
#include "core/variants/variants.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

struct Lode {
  std::vector<std::string> moves;
  std::vector<core::puzzles::Puzzle> puzzles;
};

/// A short game of random moves, in which there is a puzzle.
Lode find_lode() {
  constexpr int most_plies = 40;
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::minstd_rand random(seed);
    core::Game game(core::find_preset("brandubh"));
    Lode lode;
    while (!game.outcome() && game.ply() < most_plies) {
      const core::MoveList legal = game.legal_moves();
      lode.moves.push_back(core::to_text(game.play(legal[random() % legal.size()]).move));
    }
    if (game.outcome()) lode.puzzles = core::puzzles::mine(game);
    if (!lode.puzzles.empty()) return lode;
  }
  FAIL("no game has a puzzle");
  return {};
}

const Lode& lode() {
  static const Lode found = find_lode();
  return found;
}

std::string mirrored(std::string move) {
  for (char& c : move) c = c >= 'a' ? static_cast<char>('a' + 'g' - c) : c;
  return move;
}

struct Mining {
  Mining() { rig.pass(0s); }

  static server::Settings mining_on() { return {.has_quotas = false, .mines_puzzles = true}; }

  std::string play(Create create, bool is_mirrored = false) {
    create.side = "attackers";
    std::string game = astrid.ask<Joined>(create).game;
    bran.ask<Joined>(Join{game});
    std::int64_t ply = 0;
    for (const std::string& move : lode().moves) {
      (ply % 2 == 0 ? astrid : bran).ask<Ok>(Move{game, ply, is_mirrored ? mirrored(move) : move});
      ++ply;
    }
    return game;
  }
  std::int64_t count(const char* statement) {
    return rig.loop.await(rig.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }
  std::int64_t queued() {
    rig.pass(server::FeedConsumer::poll_period);
    return count("SELECT count(*) FROM games_to_mine");
  }

  ScratchStore scratch;
  Rig rig{scratch, Rig::first_day, mining_on()};
  Visitor astrid{rig, "Astrid"};
  Visitor bran{rig, "Bran"};
  // The test takes the turns of a second node's miner, so it knows when one is done.
  Rig other{scratch, Rig::first_day, mining_on()};
  server::Rooms rooms{other.services};
  server::PuzzleMiner miner{other.services, rooms};
};

TEST_CASE_FIXTURE(Mining, "a public game is mined once, and its puzzles link to it") {
  play({.variant = "brandubh", .is_private = true});
  CHECK(queued() == 0);
  const std::string game = play({"brandubh"});
  play({"brandubh"}, /*is_mirrored=*/true);
  CHECK(queued() == 2);
  const std::int64_t shipped = astrid.ask<PuzzleSets>(GetPuzzles{}).sets.back().puzzles;

  other.loop.await(miner.mine_next());
  other.loop.await(miner.mine_next());
  CHECK(queued() == 0);
  CHECK(astrid.ask<PuzzleSets>(GetPuzzles{}).sets.back().puzzles ==
        shipped + std::ssize(lode().puzzles));

  const core::puzzles::Puzzle& mined = lode().puzzles.front();
  const auto shown = astrid.ask<PuzzleState>(GiveUpPuzzle{mined.id});
  CHECK(shown.game == game);
  CHECK(shown.history.size() == mined.solution.size());
  const std::vector before(lode().moves.begin(), lode().moves.begin() + shown.game_ply.value());
  const Analyse replay{.variant = "brandubh", .moves = before, .evaluate = false};
  CHECK(astrid.ask<Analysis>(replay).position == shown.start.position);
}

TEST_CASE_FIXTURE(Mining, "a server that no longer mines keeps no place in the feed") {
  const char* cursors = "SELECT count(*) FROM feed_cursors WHERE consumer = 'puzzle_mining'";
  other.pass(0s);
  CHECK(count(cursors) == 1);
  Rig(scratch).pass(0s);
  CHECK(count(cursors) == 0);
  // Unless another node still does.
  rig.pass(server::PuzzleMiner::period);
  CHECK(count(cursors) == 1);
}

}  // namespace
}  // namespace taflhall::testing
