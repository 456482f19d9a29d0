#include "record_file/record_file.hpp"

#include <fstream>
#include <regex>
#include <sstream>

#include "core/records/writer.hpp"
#include "tests/core/records/records.hpp"
#include "tests/text/encodings.hpp"
#include "text/decode.hpp"

namespace taflhall::core::test {
namespace {

std::string input(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(INPUTS + name).rdbuf();
  return text.str();
}

std::vector<records::Replayed> games_in(std::string_view bytes, std::string_view variant = "") {
  std::vector<records::Replayed> games;
  record_file::RecordFile file(find_preset(variant),
                               [&](records::Replayed game) { games.push_back(std::move(game)); });
  file.feed(text::decode(bytes));
  file.finish();
  return games;
}

std::string summaries_in(std::string_view bytes, std::string_view variant = "") {
  std::string all;
  for (const auto& game : games_in(bytes, variant))
    all.append(all.empty() ? "" : " / ").append(summary_of(game));
  return all;
}

/// The same ASCII text as other people and programs would have saved it.
std::vector<std::string> other_forms(const std::string& text) {
  const auto ending_with = [&](const char* end) {
    return std::regex_replace(text, std::regex("\n"), end);
  };
  const std::u16string wide = u"\uFEFF" + std::u16string(text.begin(), text.end());
  std::vector<std::string> forms{ending_with("\r\n"),
                                 ending_with("\r"),
                                 ending_with(" \n\n"),
                                 "\uFEFF" + text,
                                 text::test::utf16(wide, true),
                                 text::test::utf16(wide, false),
                                 "Club night, board A1 (2 January)\n\n" + text,
                                 "\uFEFF\u00DErj\u00FA t\u00F6fl\r\n" + ending_with("\r\n")};
  if (text.find("[rules:") != std::string::npos) return forms;  // where case tells the sides
  for (const auto recase : {::toupper, ::tolower}) {
    std::string recased = text;
    std::ranges::transform(text, recased.begin(), recase);
    forms.push_back(std::regex_replace(recased, std::regex("FALSE"), "false"));
  }
  return forms;
}

TEST_CASE("each form that people save is read, however it was saved") {
  struct Case {
    std::string file;
    std::string variant;
    std::string summary;
  };
  const std::string resigned = ". The attackers win: the defenders resigned.";
  const std::string repeated = ". The attackers win: the same position came up three times.";
  const std::string tablut =
      "tablut-attackers-first: d1-d2 e4-c4 i6-g6 e6-c6. The defenders win: the attackers resigned.";
  for (const Case& one : std::initializer_list<Case>{
           {"attackers-first.txt", "", tablut},
           {"attackers-first.txt", "tablut", tablut},
           {"quoted-tags.txt", "",
            "brandubh: d2-c2 d3-e3 d6-c6 d5-e5. The defenders win: the attackers resigned."},
           {"capture-count.txt", "brandubh", "brandubh: d2-c2 d3-e3 b4-b3 c4-c3 d1-d3"},
           {"bare-x.txt", "copenhagen", "copenhagen: h1-h3 g5-g2 e1-e3 f4-c4 e3-g3"},
           {"resignation-mark.otg", "", "copenhagen: h1-h3 f8-i8 f10-i10" + resigned},
           {"three-times.otg", "", "copenhagen: h1-h3 f8-i8" + repeated},
           {"lost-on-time.txt", "copenhagen",
            "copenhagen: h1-h3 f8-i8 f10-i10. The attackers win: the defenders ran out of time."},
           {"repetition.otg", "",
            "custom: d1-c1 d3-c3 c1-d1 c3-d3 d1-c1 d3-c3 c1-d1 c3-d3" + repeated},
           {"site-export.json", "", "copenhagen: h1-h3 g5-g2 h3-h2" + resigned},
           {"extra-column.csv", "copenhagen", "copenhagen: h1-h3 f8-i8" + resigned},
           {"tags-and-comments.otg", "", "copenhagen: h1-h3 f8-i8" + resigned}}) {
    CHECK(summaries_in(input(one.file), one.variant) == one.summary);
    for (const std::string& bytes : other_forms(input(one.file))) {
      CAPTURE(bytes);
      CHECK(summaries_in(bytes, one.variant) == one.summary);
    }
  }
}

TEST_CASE("names, dates, tags and comments are kept") {
  for (const auto* file : {"quoted-tags.txt", "site-export.json"})
    CHECK(games_in(input(file)).at(0).value().names == PerSide<std::string>{{"Astrid", "Bran"}});
  CHECK(games_in(input("quoted-tags.txt")).at(0).value().date == "2026.01.02");
  const std::string otg =
      records::write_otg(games_in(input("tags-and-comments.otg")).at(0).value());
  CHECK(
      otg.starts_with("[compiler:taflhall]\n[event:Harbour Cup]\n[site:Somewhere]\n[round:2]\n"
                      "[time-control:600 5i]\n"));
  CHECK(otg.ends_with("\n1. h1-h3 f8-i8\n[A note|Another]\n"));
}

TEST_CASE("a refusal quotes an accented word in any encoding") {
  for (const std::string& bytes :
       {input("accent.txt"), text::test::utf16(u"\uFEFF1. h1-h3 gefi\u00F0\r\n", true)}) {
    CHECK(summaries_in(bytes, "copenhagen") ==
          "line 1: \"gefi\u00F0\" is not a move. A move is written d1-d3.");
  }
}

TEST_CASE("JSON may hold several games, on any board, and its other members are kept") {
  const std::string first = R"({"moves": "h1-h3", "time": {"main": 60, "more": [5]},)"
                            R"( "messages": [{"from": "A", "text": "Hi :-}"}, "Bye"]})";
  const std::string second = R"({"dim": 5, "start": "/1A3/5/2K2/5/3D1/", "moves": "b1-b2"})";
  const std::array texts{"[\n" + first + ",\n" + second + "\n]", "\n" + first + "\n" + second};
  for (const std::string& text : texts) {
    CHECK(summaries_in(text) == "copenhagen: h1-h3 / custom: b1-b2");
    const auto games = games_in(text);
    CHECK(games.at(1).value().line == 3);
    const auto& [tags, variations, notes] = games[0].value().annotations;
    CHECK(tags == std::vector<records::Tag>{{"time", "60\n5"}});
    CHECK(notes.at({0, 1}).comment == "A Hi :-}\nBye");
  }
}

TEST_CASE("JSON that is not a game is refused by its line") {
  CHECK(
      summaries_in("{\"moves\": \"h1-h3\",\n\"id\": }").starts_with("line 2: The JSON is broken"));
  CHECK(summaries_in(R"({"moves": null})").starts_with(R"(line 1: The JSON has no "moves")"));
  CHECK(summaries_in("\n{\"moves\": \"a1-a2\"}").starts_with("line 2: Move 1, a1-a2"));
  CHECK(summaries_in(R"({"a": )" + std::string(100'000, '[')).starts_with("line 1: The JSON is"));
  const std::string padding(record_file::RecordFile::max_json_bytes, ' ');
  CHECK(
      summaries_in("\uFEFF{\"moves\": \"\"}" + padding).starts_with("line 1: The JSON is longer"));
}

}  // namespace
}  // namespace taflhall::core::test
