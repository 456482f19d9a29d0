#include "server/studies/chapter.hpp"

#include <random>

#include <doctest/doctest.h>

#include "core/notation/notation.hpp"
#include "core/records/importer.hpp"
#include "core/variants/variants.hpp"
#include "server/game/line.hpp"
#include "server/operations/refusal.hpp"
#include "server/studies/chapter_record.hpp"

namespace taflhall::server::study {
namespace {

using protocol::ChapterAction;

Chapter reread(const std::string& record) {
  std::vector<Chapter> chapters;
  core::records::Importer importer(nullptr, [&](const core::records::Replayed& game) {
    REQUIRE(game.has_value());
    CHECK(game->warnings.empty());
    chapters.push_back(chapter_from(*game));
  });
  importer.feed(record);
  importer.finish();
  REQUIRE(chapters.size() == 1);
  return chapters.front();
}

/// The whole tree, whatever its positions are numbered.
std::vector<std::string> outline_of(const Chapter& chapter) {
  const auto children = children_in(chapter);
  std::vector<std::string> lines;
  for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
    const std::size_t at = waiting.back();
    waiting.pop_back();
    const Position& position = chapter.positions[at];
    std::string line = (position.step ? position.step->move : "") + position.mark + " {" +
                       position.comment + "} " + std::to_string(children[at].size());
    for (const auto& [from, to, brush] : position.shapes)
      line.append(" ").append(brush).append(from.value_or("")).append(to);
    lines.push_back(line);
    waiting.insert(waiting.end(), children[at].begin(), children[at].end());
  }
  return lines;
}

/// A few moves on from somewhere along the last path, and something done there.
protocol::EditChapter random_edit(const Chapter& chapter, protocol::MovePath path,
                                  std::mt19937& random) {
  constexpr auto comments = std::to_array<std::string_view>(
      {"Plain.", "Two\n\nparagraphs\n  and an indent", "[event:x] | 1. d1-d3 {a} (b) ]", "100% %5D",
       "(mark:!) (shapes:red d4)", "<b>Ægir</b> 王 👩‍👩‍👧", "resigned",
       "Black won.\n\n2. a4-a5\n[rules:x]"});
  constexpr auto marks = std::to_array<std::string_view>({"!", "??", "!?", "+", "--", "#", ""});
  path.resize(random() % 3 == 0 ? random() % (path.size() + 1) : path.size());
  core::Game game = require(play_line(start_of(chapter), path));
  for (auto left = random() % 3; left > 0 && !game.outcome(); --left) {
    const auto legal = game.legal_moves();
    path.push_back(
        core::to_text(game.play(legal[random() % std::min<std::size_t>(legal.size(), 4)]).move));
  }
  protocol::EditChapter request{.path = path, .action = static_cast<ChapterAction>(random() % 5)};
  if (request.action == ChapterAction::mark && !path.empty()) {
    request.text = marks[random() % marks.size()];
  } else if (request.action == ChapterAction::draw) {
    request.add = std::vector<protocol::Drawing>{{"a1", "c2", "red"}, {{}, "d4", "yellow"}};
  } else if (request.action != ChapterAction::promote) {
    request.action = ChapterAction::comment;
    request.text = comments[random() % comments.size()];
  }
  return request;
}

TEST_CASE("any chapter of a study survives being written as a record and read") {
  std::mt19937 random(21);
  for (const char* variant : {"brandubh", "hnefatafl", "fidchell", "berserk"}) {
    for (const int edits : {0, 1, 2, 3, 10, 40, 120}) {
      Chapter chapter = begin_chapter(core::Game(core::find_preset(variant)));
      protocol::EditChapter request;
      for (int revision = 1; revision <= edits; ++revision) {
        request = random_edit(chapter, request.path, random);
        edit(chapter, request, revision);
      }
      const std::string record = write_record(chapter, {"A [study]", "1. First"});
      INFO(record);
      CHECK(outline_of(reread(record)) == outline_of(chapter));
      CHECK(outline_of(read_chapter(stored::study::to_json(chapter))) == outline_of(chapter));
    }
  }
}

TEST_CASE("a record's result stays with a chapter until its main line changes") {
  Chapter chapter = reread("[attackers:Astrid]\n[result:-1]\n[variant:brandubh]\n1. d2-e2 d3-f3\n");
  edit(chapter, {.path = {"d2-c2"}}, 1);
  const std::string record = write_record(chapter, {});
  CHECK(record.find("[attackers:Astrid]") != std::string::npos);
  CHECK(record.find("[result:-1]") != std::string::npos);
  edit(chapter, {.path = {"d2-c2"}, .action = ChapterAction::promote}, 2);
  CHECK(write_record(chapter, {}).find("[result:?]") != std::string::npos);
}

TEST_CASE("two edits of one comment lose neither writer's words, and may be repeated") {
  struct Case {
    std::string present, was, text, merged;
  };
  for (const auto& [present, was, text, merged] : std::vector<Case>{
           {"Old", "Old", "New", "New"},
           {"Old", "Old", "", ""},
           {"Theirs", "", "Mine", "Theirs\n\nMine"},
           {"Old, theirs", "Old", "Old, mine", "Old, theirs\n\nOld, mine"},
           {"Theirs\n\nMine", "Mine", "Mine, typed on", "Theirs\n\nMine, typed on"},
           {"Theirs\n\nMine\n\nMore", "Mine\n\nMore", "Mine", "Theirs\n\nMine"},
           {"Theirs\n\nMine", "Mine", "", "Theirs"},
           {"Old, theirs", "Old", "", "Old, theirs"},
           {"", "Old", "Old, mine", "Old, mine"},
       }) {
    CHECK(merge_comment(present, was, text) == merged);
    CHECK(merge_comment(merged, was, text) == merged);
  }
}

TEST_CASE("a chapter refuses variations deeper than a record can hold") {
  Chapter chapter = begin_chapter(core::Game(core::find_preset("hnefatafl")));
  core::Game game = start_of(chapter);
  protocol::MovePath path;
  const auto fork = [&] {
    const auto legal = game.legal_moves();
    path.push_back(core::to_text(legal.front()));
    edit(chapter, {.path = path}, 1);
    path.back() = core::to_text(game.play(legal[1 + game.ply() % 7]).move);
    edit(chapter, {.path = path}, 1);
  };
  for (std::size_t depth = 0; depth < core::records::Annotations::max_depth; ++depth) fork();
  CHECK(measure(chapter).moves == 64);
  CHECK(outline_of(reread(write_record(chapter, {}))) == outline_of(chapter));
  fork();
  CHECK_THROWS_AS(measure(chapter), Refusal);
}

}  // namespace
}  // namespace taflhall::server::study
