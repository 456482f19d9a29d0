#include <random>

#include "core/records/writer.hpp"
#include "tests/core/records/records.hpp"

namespace taflhall::core::test {
namespace {

void check_reads_back(const records::RecordedGame& written) {
  const std::string text = records::write_otg(written);
  CAPTURE(text);
  const auto games = import_text(text + text);
  REQUIRE(games.size() == 2);
  REQUIRE((games[1] ? "" : words::english(games[1].error().phrase)) == std::string());
  const records::RecordedGame& read_back = *games[1];
  CHECK(read_back.game.profile().id == written.game.profile().id);
  CHECK(read_back.game.start() == written.game.start());
  CHECK(std::ranges::equal(read_back.game.history(), written.game.history()));
  CHECK(read_back.outcome == written.outcome);
  CHECK(read_back.names == written.names);
}

TEST_CASE("a random game of any variant reads back from its export") {
  std::mt19937 random(793);
  const auto play_on = [&](Game game, int moves) {
    for (; moves > 0 && !game.outcome(); --moves) {
      const MoveList legal = game.legal_moves();
      game.play(legal[random() % legal.size()]);
    }
    return game;
  };
  std::vector<SharedRules> variants(presets().begin(), presets().end());
  variants.push_back(
      checked_value(find_variant("dim:5 name:Odd]%41_1._x ks:w start:/1t1t1/5/1TKT1/5/1t1t1/")));
  for (const SharedRules& rules : variants) {
    const Game whole = play_on(Game(rules), 300);
    check_reads_back({whole, whole.outcome(), {{"Astrid", "Bran"}}});

    Position midway = play_on(Game(rules), 1).position();
    midway.quiet_moves = 0;
    const Game set_up = play_on(Game(rules, midway), 30);
    check_reads_back({set_up, set_up.outcome().value_or(Outcome{Side::two, Reason::timeout})});
  }
}

TEST_CASE("names read back whatever they hold, and cannot leave their tags") {
  const Game game(find_preset("hnefatafl"));
  for (const auto* name : {"]\n[result:1]", "100%5D", "a|b", "Agent 1. d1-d3", "(龍–🐉", "{"}) {
    const records::RecordedGame written{
        game, Outcome{std::nullopt, Reason::aborted}, {{name, "Bran"}}};
    check_reads_back(written);
    const std::string text = records::write_otg(written);
    CHECK(std::ranges::count(text, ']') == 8);
    CHECK(text.find("1. ") == std::string::npos);
  }
}

TEST_CASE("a berserk turn is one row, with its jumps, its run and its officers") {
  const std::string moves = "\n1. cb2^d2 Ne6^e4xe5 Ne4=c4xcc3\n2. g3-g2\n";
  const auto recorded = only_game("[rules:dim:7 ber:c start:/7/1cT4/2c3t/7/4t2/4N2/3K3/]" +
                                  std::string("\n") + moves);
  CHECK(recorded.game.history()[2].continues);
  CHECK(records::write_otg(recorded).ends_with(moves));
}

TEST_CASE("Fidchell is written in the same layout") {
  const auto rules = find_preset("fidchell");
  Position start = position_of(*rules, "gold", "/GS5/7/7/7/7/7/6S/");
  start.hand = {{1, 1}};
  Game game(rules, start);
  play_all(game, "c1 d4 d4-d5 a1-a2");
  CHECK(records::write_otg({game, {}, {{"Astrid", "Bran"}}}) ==
        "[compiler:taflhall]\n[gold:Astrid]\n[silver:Bran]\n[result:?]\n[variant:fidchell]\n"
        "[position:/GS5/7/7/7/7/7/6S/]\n[turn:gold]\n[hand:1,1]\n"
        "[rules:dim:7 name:Fidchell family:fidchell hand:7 quiet:100]\n"
        "\n1. c1xb1 d4\n2. ..... d4-d5\n3. a1-a2\n");
}

}  // namespace
}  // namespace taflhall::core::test
