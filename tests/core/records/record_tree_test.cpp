#include <random>

#include "core/records/writer.hpp"
#include "tests/core/records/records.hpp"

namespace taflhall::core::test {
namespace {

using records::Annotations;

/// Each line as "parent@ply: moves", with its notes in place, joined by " / ".
std::string tree_of(const records::RecordedGame& recorded) {
  const auto& [tags, variations, notes] = recorded.annotations;
  std::string text;
  const auto add_note = [&](records::Place place) {
    const auto note = recorded.annotations.notes.find(place);
    if (note == recorded.annotations.notes.end()) return;
    text += note->second.mark;
    if (!note->second.comment.empty()) text += "{" + note->second.comment + "}";
  };
  const auto add_moves = [&](records::Place place, std::span<const Ply> moves) {
    for (const Ply& ply : moves) {
      text += " " + to_text(ply.move);
      ++place.ply;
      add_note(place);
    }
  };
  add_note({});
  add_moves({}, recorded.game.history());
  for (std::size_t line = 1; const auto& [parent, ply, moves] : variations) {
    text += " / " + std::to_string(parent) + "@" + std::to_string(ply) + ":";
    add_moves({line++, ply}, moves);
  }
  return text;
}

std::string tree_in(std::string_view text) { return tree_of(only_game(text, "fetlar")); }

TEST_CASE("each comment and mark belongs to its move") {
  CHECK(tree_in("[start-comment:One\r\n\r\ntwo]\n1. d1-d3+ f4-c4?!\n[a|b]\n2. h1-h3 f5-f3\n[c]\n"
                "3. a4-b4 e5-e2\n[|d]") ==
        "{One\n\ntwo} d1-d3+{a} f4-c4?!{b} h1-h3{c} f5-f3 a4-b4 e5-e2{d}");
  CHECK(tree_in("A title (not a note)\n{Before}\nd1-d3 !! {a} f4-c4 [b] (c) h1-h3\n[Note: d]") ==
        "{Before} d1-d3!!{a} f4-c4{b\nc} h1-h3{Note: d}");
}

TEST_CASE("a variation is addressed as OpenTafl's specification or its program does it") {
  const std::string game = "1. d1-d3 f4-c4\n";
  const std::string outer = "1a.1.1a. h1-h3 f8-i8\n1a.1.2a. a4-b4 e5-e2\n";
  const std::string both = " d1-d3 f4-c4 / 0@0: h1-h3 f8-i8 a4-b4 e5-e2 / ";
  for (const auto* row : {"1b.1.1a. ..... f4-f3", "1a.1.1a. ..... f4-f3", "1b.1.1a f4-f3"})
    CHECK(tree_in(game + row) == " d1-d3 f4-c4 / 0@1: f4-f3");
  for (const auto* row : {"1a.1.1b.1.1a. ..... f4-f3", "1a.1.1a.1.1a. ..... f4-f3"})
    CHECK(tree_in(game + outer + row) == both + "1@1: f4-f3");
  for (const auto* row : {"1a.1.2a.1.1a. a4-c4", "1a.1.1b.1.1a. a4-c4"})
    CHECK(tree_in(game + outer + row) == both + "1@2: a4-c4");
}

TEST_CASE("a variation may be in brackets, as in chess") {
  CHECK(tree_in("1. d1-d3 (1. h1-h3 {a} f8-i8 (1... f4-f3!) 2. a4-b4) 1... f4-c4 (f4-f3 is bad)") ==
        " d1-d3 f4-c4{f4-f3 is bad} / 0@0: h1-h3{a} f8-i8 a4-b4 / 1@1: f4-f3!");
}

TEST_CASE("a variation is cut where it goes wrong, with a warning") {
  const auto cut = only_game("1. d1-d3\n1a.1.1a. h1-h3 a1-a2\n9a.1.1a. h1-h2", "fetlar");
  CHECK(tree_of(cut) == " d1-d3 / 0@0: h1-h3");
  CHECK(summary_of(cut) ==
        "fetlar: d1-d3 ! This variation is left out, since the game has no move at its address. ! "
        "The rest of this variation is left out. Move 2, a1-a2: There is no piece on a1.");

  const auto misspelt =
      only_game("1. d1-d3\n1a.1.1a. h1-h3 f4-zz4\n[Lost|too]\n1a.1.2a. h3-h4\n2. f4-c4", "fetlar");
  CHECK(tree_of(misspelt) == " d1-d3 f4-c4 / 0@0: h1-h3");
  CHECK(summary_of(misspelt).ends_with(
      "left out. \"f4-zz4\" is not a move. A move is written d1-d3."));
}

TEST_CASE("tags that the game does not stand for are kept, each with its own game") {
  const auto games = import_text(
      "[Board: 3]\n[compiler:Cara]\n[date:2026]\n1. d1-d3\n\n[Table \"4\"]\n[event:Cup]\n1. h1-h3",
      "fetlar");
  REQUIRE(games.size() == 2);
  using Tags = std::vector<records::Tag>;
  CHECK(games[0].value().annotations.tags == Tags{{"board", "3"}, {"source-compiler", "Cara"}});
  CHECK(games[1].value().annotations.tags == Tags{{"table", "4"}, {"event", "Cup"}});
}

TEST_CASE("a tree has bounds, and a record within them all reads back") {
  const auto fault_in = [](const std::string& text) {
    const auto games = import_text(text, "fetlar");
    if (!games.at(0)) return games[0].error().phrase.key;
    CHECK(only_game(records::write_otg(*games[0])).annotations == games[0]->annotations);
    return std::string();
  };
  const auto repeated = [](std::size_t times, const auto& piece) {
    std::string text;
    for (std::size_t n = 1; n <= times; ++n) text += piece(std::to_string(n));
    return text;
  };
  for (const std::size_t over : {0, 1}) {
    const auto refusal = [&](const char* key) { return std::string(over == 0 ? "" : key); };
    const auto tag = [](const std::string& n) { return "[tag" + n + ":x]\n"; };
    CHECK(fault_in(repeated(Annotations::max_tags + over, tag) + "d1-d3") ==
          refusal("record.too_many_tags"));
    const auto beside = [](const std::string& n) { return "1a." + n + ".1a. h1-h3\n"; };
    CHECK(fault_in("1. d1-d3\n" + repeated(Annotations::max_variations + over, beside)) ==
          refusal("record.too_many_variations"));
    const std::size_t depth = Annotations::max_depth + over;
    const auto within = [](const std::string&) { return " (1. h1-h3"; };
    CHECK(fault_in("1. d1-d3" + repeated(depth, within) + std::string(depth, ')') + " f4-c4") ==
          refusal("record.too_many_variations"));
    CHECK(fault_in("d1-d3 {" + std::string(Annotations::max_text_bytes + over, '|') + "}") ==
          refusal("record.too_much_text"));
  }
}

/// Grows variations in the order in which they are written, which is how they are read.
class RandomTree {
 public:
  RandomTree(const SharedRules& rules, std::mt19937& random) : random_(random) {
    add_note({});
    Game game(rules);
    grow(game, 0, 150, 0);
    recorded = {game, game.outcome(), {}, "", annotations_};
  }

  std::optional<records::RecordedGame> recorded;

 private:
  // NOLINTNEXTLINE(misc-no-recursion)
  void grow(Game& game, std::size_t line, int length, int depth) {
    for (; length > 0 && !game.outcome(); --length) {
      maybe_fork(game, line, depth);
      const MoveList legal = game.legal_moves();
      const Ply& ply = game.play(legal[random_() % legal.size()]);
      if (line > 0) annotations_.variations[line - 1].moves.push_back(ply);
      if (random_() % 4 == 0) add_note({line, game.ply()});
    }
    if (!game.outcome()) maybe_fork(game, line, depth);
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  void maybe_fork(const Game& game, std::size_t line, int depth) {
    while (depth < 3 && random_() % (game.position().is_mid_turn() ? 2 : 6) == 0) {
      annotations_.variations.push_back({line, game.ply()});
      Game other = game;
      grow(other, annotations_.variations.size(), 1 + static_cast<int>(random_() % 5), depth + 1);
    }
  }

  void add_note(records::Place place) {
    const std::array comments{"", "result: 1", "a|b]\n\n1. d1-d3 [", "100%5D (mark:!)", "\u9F8D {"};
    const std::array marks{"+", "--", "!?", "+!"};
    records::Note& note = annotations_.notes[place];
    note.comment = comments.at(random_() % comments.size());
    if (note.comment.empty() || random_() % 2 == 0) note.mark = marks.at(random_() % marks.size());
    if (random_() % 3 == 0) note.shapes = {{move_of("a1-c2"), "red"}, {move_of("b2"), "blue"}};
  }

  std::mt19937& random_;
  Annotations annotations_{.tags = {{"event", "[1. |]"}, {"my tag", "50%"}}};
};

TEST_CASE("a random tree of any variant reads back from its export") {
  std::mt19937 random(19);
  for (const SharedRules& rules : presets()) {
    CAPTURE(rules->profile().id);
    const auto written = RandomTree(rules, random).recorded.value();
    const auto read_back = only_game(records::write_otg(written));
    CHECK(read_back.warnings.empty());
    CHECK(tree_of(read_back) == tree_of(written));
    CHECK(read_back.annotations == written.annotations);
  }
}

}  // namespace
}  // namespace taflhall::core::test
