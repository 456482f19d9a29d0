#include "tests/core/records/records.hpp"

namespace taflhall::core::test {
namespace {

/// "winner reason", "none", or the key of the fault, and then each warning's key.
std::string ending(const std::string& above, const std::string& below) {
  const auto games = import_text(above + "\n1. d1-d3 f4-c4\n2. h1-h3" + below, "fetlar");
  REQUIRE(games.size() == 1);
  if (!games[0]) return games[0].error().phrase.key;
  std::string text = "none";
  if (const auto& outcome = games[0]->outcome) {
    const auto& sides = games[0]->game.profile().family.sides;
    text = outcome->winner ? sides[*outcome->winner].name : "draw";
    text.append(" ").append(to_text(outcome->reason));
  }
  for (const auto& warning : games[0]->warnings) text += " ! " + warning.phrase.key;
  return text;
}

TEST_CASE("a whole phrase gives the result, after the last move, below it or in a tag") {
  const std::string names = "[attackers:Astrid L]\n[defenders:Bran]\n";
  const auto tagged = [&](const std::string& name, const std::string& value) {
    return names + "[" + name + ":" + value + "]";
  };
  for (const auto& [phrase, meaning] : std::initializer_list<std::pair<std::string, std::string>>{
           {"White lost on time", "attackers timeout"},
           {"Black wins on time.", "attackers timeout"},
           {"The attackers ran out of time", "defenders timeout"},
           {"White's time ran out", "attackers timeout"},
           {"Black resigns", "defenders resignation"},
           {"White won by resignation", "defenders resignation"},
           {"White lost to Black", "attackers resignation"},
           {"White won against Black", "defenders resignation"},
           {"White's clock ran out of time", "attackers timeout"},
           {"Winner: White", "defenders resignation"},
           {"Astrid L won on time", "attackers timeout"},
           {"Bran resigned", "attackers resignation"},
           {"Draw by repetition", "draw repetition"},
           {"Draw agreed", "draw agreement"},
           {"1-0", "attackers resignation"},
           {"0 \u2013 1", "defenders resignation"},
           {"0:1", "defenders resignation"},
           {"\u00BD-\u00BD", "draw agreement"},
           {"1/2-1/2", "draw agreement"},
           {"*", "none"}}) {
    CAPTURE(phrase);
    CHECK(ending(names, " " + phrase) == meaning);
    CHECK(ending(names, "\n" + phrase) == meaning);
    CHECK(ending(tagged("result", phrase), "") == meaning);
    CHECK(ending(tagged("termination", phrase), "") == meaning);
  }
}

TEST_CASE("a word inside a phrase gives nothing") {
  CHECK(ending("[result:1]\n[termination:The same position arose three times]", "") ==
        "attackers repetition");
  CHECK(ending("[result:1]\n[termination:It was time for supper]", "") ==
        "attackers resignation ! record.reason_assumed");
  CHECK(ending("[result:1]", "\nTime: 600") == "attackers resignation");
  CHECK(ending("Result of the club night\n---", " 0-1") == "defenders resignation");
  CHECK(ending("Astrid - Bran 1-0", "") == "none ! record.passed_over");
  CHECK(ending("", "\nBlack won. We had a good time") == "attackers resignation");
  CHECK(ending("", "\nBlack won after a long fight") == "attackers resignation");
  CHECK(ending("", "\nWhite resigned after thinking") == "attackers resignation");
}

TEST_CASE("what looks like a result and is not understood is reported") {
  for (const std::string phrase :
       {"Black won the toss", "White offered a draw", "Cara won", "2-0", "Black won, White won",
        "A win against Black", "Resigned against Black", "Beat Black",
        "Black won after some time trouble"}) {
    CAPTURE(phrase);
    CHECK(ending("", " " + phrase) == "record.unclear_result");
    CHECK(ending("", "\n" + phrase) == "record.unclear_result");
    CHECK(ending("[termination:" + phrase + "]", "") == "record.unclear_result");
    CHECK(ending("[result:-1]", "\n" + phrase) == "defenders resignation ! record.passed_over");
  }
  CHECK(ending("[result:2]", "") == "record.unclear_result");
  CHECK(ending("[result:1]", "\nWhite won.") == "record.results_disagree");
  CHECK(ending("", "\nSchwarz gewinnt") == "none ! record.passed_over");
  CHECK(ending("White wins in 3", "") == "none ! record.passed_over");
}

TEST_CASE("a result tag may say in several ways that there is none") {
  for (const std::string value : {"?", "??", "-", "Unknown", "none"})
    CHECK(ending("[result:" + value + "]", "") == "none");
}

TEST_CASE("a result that is passed over is quoted, whichever game it is above") {
  const std::string second = "fetlar: h1-h3 ! \"Astrid - Bran 0-1\" was not taken as the result.";
  CHECK(read("Astrid - Bran 0-1\n1. h1-h3", "fetlar") == second);
  CHECK(read("1. d1-d3\nDraw\n\nAstrid - Bran 0-1\n1. h1-h3", "fetlar").ends_with(second));
  CHECK(read("[Winner \"Bran\"]\n1. h1-h3", "fetlar") ==
        "fetlar: h1-h3 ! \"winner: Bran\" was not taken as the result.");
}

TEST_CASE("a result may be labelled above the moves, and its reason put in a comment") {
  CHECK(ending("Result: White", "") == "defenders resignation");
  CHECK(ending("", " {White lost on time} 1-0") == "attackers timeout");
  CHECK(ending("", "\nBlack won (timeout)") == "attackers timeout");
  CHECK(ending("", " {White wins}") == "none ! record.passed_over");
  CHECK(ending("[result:?]", " {White wins}") == "none");
}

TEST_CASE("players who are tagged as in chess are scored as in chess") {
  const std::string tags = "[White \"Bran\"]\n[Black \"Astrid\"]";
  CHECK(ending(tags, " 1-0") == "defenders resignation");
  CHECK(only_game(tags + "\nd1-d3", "fetlar").names[Side::one] == "Astrid");
  CHECK(only_game("[Black\u00A0\"Astrid\"]\nd1-d3", "fetlar").names[Side::one] == "Astrid");
}

TEST_CASE("a result may follow placements on their line") {
  CHECK(read("d4 c3 Gold resigned", "fidchell") == "fidchell: d4 c3. Silver wins: gold resigned.");
}

TEST_CASE("a stated result wins over a repetition, and over no other ending") {
  const std::string twice = "d1-d2 f4-f3 d2-d1 f3-f4 d1-d2 f4-f3 d2-d1 f3-f4";
  CHECK(read(twice + " White won", "copenhagen")
            .ends_with("The defenders win: the same position came up three times."));
  CHECK(read("[result:1]\n[rules:dim:5 esc:e atkf:n start:/5/1t3/2K2/5/5/]\n1. c3-c5") ==
        "custom: c3-c5. The defenders win: the king escaped. ! The record gives another result "
        "than the board does, and the board decides. The defenders win: the king escaped.");
}

}  // namespace
}  // namespace taflhall::core::test
