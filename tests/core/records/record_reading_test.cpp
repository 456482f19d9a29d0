#include "tests/core/records/records.hpp"
#include "tests/text/encodings.hpp"
#include "text/decode.hpp"

namespace taflhall::core::test {
namespace {

TEST_CASE("one game reads the same however it was saved or typed") {
  using text::test::utf16;
  const std::u16string wide =
      u"\uFEFF1. d1\u2013d3 e5-e2\r\n2. g1-g3 f4-c4\r\n3. g3-e3xe2 resigned\r\n";
  for (const std::string& bytes : std::initializer_list<std::string>{
           "1.\td1-d3\te5-e2\n2.\tg1-g3\tf4-c4\n3.\tg3-e3xe2\tresigned\nBlack won.\n",
           "\uFEFFClub night, board A1 (2026-12-25)\r\n\r\n1. D1-D3 E5-E2\r\n\r\n2. G1-G3 "
           "F4-C4\r\n3. G3-E3XE2\r\nBLACK WON",
           "1.d1d3 e5e2 2.g1g3 f4c4 3.g3e3 Black won.",
           "d1 d3  e5 e2\rg1 g3; f4 c4\rg3 e3 x e2\rWhite resigned",
           "d1 \u2013 d3,\u00A0e5\u2014e2, g1-g3+ f4-c4- g3-e3xe2! ---",
           "d1\x96"
           "d3\xA0"
           "e5-e2 g1-g3 f4-c4 g3-e3 resigned",
           "moves,black,white,result\nd1-d3 e5-e2 g1-g3 f4-c4 g3-e3xe2xe2,1,0,Black\n,,,\n",
           "\"d1-d3 e5-e2 g1-g3 f4-c4 g3-e3xe2\";\"1\";\"0\";\"black\";",
           "d1-d3 e5-e2 g1-g3 f4-c4 g3-e3xe2,1.0,,Black",
           "[result:1]\n[start-comment:a1-a2\n1. b1-b2]\n1. d1-d3 e5-e2\n[Note: [1] d1-d2|\nbad "
           ":-[ ]\n"
           "1b.1.1a. ..... f4-f3\n[result: poor|]\n2. g1-g3 {or g1-g2} f4-c4\n3. g3-e3xe2\n",
           utf16(wide, true), utf16(wide, false), utf16(wide.substr(1), true)}) {
    CAPTURE(bytes);
    CHECK(read(text::decode(bytes), "fetlar") ==
          "fetlar: d1-d3 e5-e2 g1-g3 f4-c4 g3-e3. The attackers win: the defenders resigned.");
  }
}

TEST_CASE("files that were joined end to end may each begin with a byte-order mark") {
  const std::string file = "\uFEFF[variant:brandubh]\n1. d2-e2\n";
  CHECK(read(file + file) == "brandubh: d2-e2 / brandubh: d2-e2");
}

TEST_CASE("a record's result is what it states") {
  CHECK(read("d2-e2 timeout,0,0,Black\ntimeout,0,0,\nd2-e2,0,0,Draw\nd2-e2,0,0,Ongoing",
             "brandubh") ==
        "brandubh: d2-e2. The attackers win: the defenders ran out of time. / brandubh: / "
        "brandubh: d2-e2. Draw: the players agreed to it. / brandubh: d2-e2");
}

TEST_CASE("repetition ends a record that stops there, and not one that goes on") {
  const std::string twice = "d1-d2 f4-f3 d2-d1 f3-f4 d1-d2 f4-f3 d2-d1 f3-f4";
  CHECK(read(twice, "copenhagen")
            .ends_with("The attackers win: the same position came up three times."));
  CHECK(read(twice + " d1-d2", "copenhagen").ends_with("f3-f4 d1-d2"));
}

TEST_CASE("the variant is worked out where the moves settle it") {
  CHECK(read("d2-f2 c4-c5 f4-f5 c5-a5 d6-a6xa5").starts_with("brandubh: d2-f2"));
  CHECK(read("d2-e2 c4-c5")
            .starts_with("brandubh: d2-e2 c4-c5 ! The game is read as brandubh. Its "
                         "moves also fit magpie"));
  CHECK(read("[variant:Sea Battle]\n1. e1-d1") == "sea-battle: e1-d1");
  CHECK(read("[variant:Viking chess]\n1. d1-d3", "fetlar") ==
        R"(fetlar: d1-d3 ! There is no variant "Viking chess", so the game is read as Fetlar.)");
  CHECK(read("[variant:Copenhagen]\n1. d1-d3") == "copenhagen: d1-d3");
  CHECK(read("d1-d3") ==
        "line 1: The moves fit more than one variant: hnefatafl, fetlar, copenhagen. Say which it "
        "is.");
  CHECK(read("d1-d3 e5-e2 g1-g3 a1-a2") ==
        "line 1: The moves fit no variant; hnefatafl comes nearest. Move 4, a1-a2: There is no "
        "piece on a1. A game on another board, or under other rules, needs a rules string: put "
        "[rules:dim:… start:…] above its moves.");
  CHECK(read("1. g1-g3 m7-k7").find("needs a rules string") != std::string::npos);
  CHECK(read("timeout,0,0,\nd2-e2 c4-c5 f4-f5 c5-a5 d6-a6xa5 d5-a5xa6 f5-f6 d4-d6,0,0,")
            .starts_with("brandubh: / brandubh: d2-e2 c4-c5"));
}

TEST_CASE("the first move shows who begins") {
  CHECK(read("d1-d2 e4-c4", "tablut") == "tablut-attackers-first: d1-d2 e4-c4");
  CHECK(read("e4-c4 d1-d2", "tablut-attackers-first") == "tablut: e4-c4 d1-d2");
  CHECK(read("[variant:tawlbwrdd]\n1. e1-d1") == "tawlbwrdd-attackers-first: e1-d1");
  CHECK(read("f4-c4 d1-d3", "copenhagen") ==
        "copenhagen: f4-c4 d1-d3 ! The first move is by the defenders, so they begin, although the "
        "rules have the other side begin.");
  CHECK(read("[position:/7/t6/7/3K3/7/7/7/]\n[turn:attackers]\nd4-d5", "brandubh")
            .starts_with("line 3: Move 1, d4-d5"));
  for (const std::string turn : {"defenders", "12"})
    CHECK(read("[turn:" + turn + "]\nd1-d3", "copenhagen") == "copenhagen: d1-d3");
}

TEST_CASE("a capture may be marked by its squares, their number, or crosses") {
  const auto marked = [](const std::string& mark) {
    return read("d1-d3 e5-e2 g1-g3 f4-c4 g3-e3" + mark, "fetlar");
  };
  for (const auto* mark : {"x", "X", " x", "x1", "x!", "xte2"})
    CHECK(marked(mark) == "fetlar: d1-d3 e5-e2 g1-g3 f4-c4 g3-e3");
  for (const auto* mark : {"xx", "x2"})
    CHECK(marked(mark).find("capture 2 pieces, but in Fetlar it captures 1.") != std::string::npos);
  CHECK(read("d1-d3x", "fetlar").find("a piece, but in Fetlar it captures nothing") !=
        std::string::npos);
}

TEST_CASE("an archive may have other columns") {
  for (const auto* row : {"d1-d3,0,0,Black,2026-01-02", "7;2026;d1-d3;0;0;Black;Astrid;12",
                          "Astrid\td1-d3\t0\t0\tBlack\tWhite"})
    CHECK(read(row, "fetlar") == "fetlar: d1-d3. The attackers win: the defenders resigned.");
  CHECK(read("d1-d3,0,0,,2026-01-02", "fetlar") == "fetlar: d1-d3");
}

TEST_CASE("a fault quotes a word as it is written") {
  CHECK(read("1. d1\u2013d3 Gefi\u00F0", "fetlar") ==
        "line 1: \"Gefi\u00F0\" is not a move. A move is written d1-d3.");
}

TEST_CASE("a bad game is named by its line and move, and the rest are read") {
  CHECK(read("1. d1-d3 e5-e2\n2. g1-g3xg4\n\n1. h1-h3 f4-f3\n1. d1-d2", "fetlar") ==
        "line 2: Move 3, g1-g3: The record has it capture g4, but in Fetlar it captures nothing. "
        "Is that the right variant? / fetlar: h1-h3 f4-f3 / fetlar: d1-d2");
  const auto fault = [](const std::string& text) { return read(text, "fetlar"); };
  CHECK(fault("d1-dd3\ne5-e2") == R"(line 1: "d1-dd3" is not a move. A move is written d1-d3.)");
  CHECK(fault("d1-d3\noops\ne5-e2") == R"(line 2: "oops" is not a move. A move is written d1-d3.)");
  CHECK(fault("1. d1-d3 e5-e2\n2. oops") ==
        R"(line 2: "oops" is not a move. A move is written d1-d3.)");
  CHECK(fault("d1-d3 resigned e5-e2") == "line 1: A move follows the end of the game.");
  CHECK(fault("d1-d3,0,0,Green") ==
        R"(line 1: "Green" is not a result: Black, White, Draw or Ongoing.)");
  CHECK(fault("d1-d3\n[never closed\ne5-e2") ==
        "line 2: A bracket opens here and is never closed.");
  CHECK(fault("[rules:dim:5 start:/5/1m3/2K2/5/5/]") ==
        R"(line 1: taflhall cannot play mercenaries ("m").)");
  CHECK(fault("[rules:dim:5 esc:e atkf:n start:/5/1t3/2K2/5/5/]\n1. c3-c5 b2-b1") ==
        "line 2: Move 2, b2-b1: The game is already over. The defenders win: the king escaped.");
  CHECK(fault(std::string(records::LineSplitter::max_line_bytes + 1, 'x')) ==
        "line 1: The line is longer than 1048576 bytes.");
}

TEST_CASE("wrong marks are listed, up to a limit") {
  const auto marked = [](const std::string& marks) { return read("d1-d3" + marks, "fetlar"); };
  CHECK(marked("xa1/a2").find("capture a1 and a2, but") != std::string::npos);
  CHECK(marked("xa1/a2/a3").find("capture a1, a2 and a3, but") != std::string::npos);
  std::string many;
  for (int rank = 1; rank <= 99; ++rank) many += "xa" + std::to_string(rank);
  CHECK(marked(many).find("a22, ... and a99, but") != std::string::npos);
}

TEST_CASE("an archive is streamed: a row is reported before the next is read") {
  int reported = 0;
  records::Importer importer(nullptr,
                             [&](const records::Replayed& game) { reported += game ? 1 : 0; });
  for (int row = 1; row <= 3; ++row) {
    importer.feed("d2-e2 c4-c5 f4-f5 c5-a5 d6-a6xa5 d5-a5xa6 f5-f6 d4-d6,0,0,Ongoing\n");
    CHECK(reported == row);
  }
}

}  // namespace
}  // namespace taflhall::core::test
