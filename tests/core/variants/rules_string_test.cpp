#include "core/families/tafl/tafl.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

std::string rules_fault(const std::string& text) { return fault_of(parse_rules("custom", text)); }

TEST_CASE("a preset's rules string makes the same game under any id") {
  for (const auto& preset : presets()) {
    const auto copy = checked_value(parse_rules("copy", preset->rules_string()));
    CHECK(copy->rules_string() == preset->rules_string());
    CHECK(copy->profile().id == "copy");
    CHECK(copy->profile().name == preset->profile().name);
    CHECK(copy->profile().start == preset->profile().start);
    CHECK(find_preset(preset->profile().id).get() == preset.get());
  }
  CHECK(find_preset("chess").get() == nullptr);
}

TEST_CASE("a stored game keeps its rules when its preset has changed") {
  const std::string old = "dim:7 name:Fidchell family:fidchell hand:5 quiet:60";
  CHECK(checked_value(parse_rules("fidchell", old))->rules_string() == old);
}

TEST_CASE("every tafl option survives being written and read") {
  const auto options_of = [](const SharedRules& rules) {
    return dynamic_cast<const tafl::Tafl&>(*rules).options();
  };
  for (const std::string option : {"esc:e",
                                   "atkf:n",
                                   "tfr:i",
                                   "tfr:w",
                                   "tfr:l",
                                   "ka:h",
                                   "ka:a",
                                   "ka:n",
                                   "ks:m",
                                   "ks:c",
                                   "ks:w",
                                   "cor:",
                                   "cor:a1,g7",
                                   "cen:",
                                   "corh:tT",
                                   "cenh:",
                                   "cenhe:K",
                                   "corp:",
                                   "cenp:K",
                                   "cors:TK",
                                   "cens:",
                                   "corre:K",
                                   "cenre:tT",
                                   "kj:r",
                                   "ber:c",
                                   "ber:m",
                                   "spd:2",
                                   "spd:1,3",
                                   "spd:1,1,1,1,1,1,1,2",
                                   "afor:a3,a4",
                                   "afor:a4 aforre: xsep:y xsafe:a4",
                                   "dfor:c3 dforh:",
                                   "xtwice:y"}) {
    CAPTURE(option);
    const auto rules = small_tafl(option);
    CHECK(options_of(rules) != options_of(small_tafl()));
    CHECK(options_of(checked_value(parse_rules("copy", rules->rules_string()))) ==
          options_of(rules));
  }
}

TEST_CASE("each fault in a rules string has its sentence") {
  const std::string good = "dim:5 start:/1t3/5/2K2/5/5/ ";
  CHECK(rules_fault(good).empty());
  CHECK(rules_fault(good + "esc") == R"("esc" in the rules is not of the form key:value.)");
  CHECK(rules_fault(good + "dim:5") == R"(The rules give "dim" twice.)");
  CHECK(rules_fault(good + "dice:y") == R"(The rules have an unknown key, "dice".)");
  CHECK(rules_fault(good + "family:go") == R"(The rules' "family" must be tafl or fidchell.)");
  CHECK(rules_fault(good + "esc:x") == R"(In the rules, "esc" must be one of c, e, not "x".)");
  CHECK(rules_fault(good + "esc:") == R"(In the rules, "esc" must be one of c, e, not "".)");
  CHECK(rules_fault(good + "cor:f1") ==
        R"(In the rules, "cor" must be squares of the board, not "f1".)");
  CHECK(rules_fault(good + "cens:Q") ==
        R"(In the rules, "cens" must be piece letters, such as tTK, not "Q".)");
  CHECK(
      rules_fault(good + "spd:1,2,3") ==
      R"(In the rules, "spd" must be 1, 2, 8, 10 or 12 numbers of squares, with -1 for no limit, )"
      R"(not "1,2,3".)");
  CHECK(rules_fault("dim:5") == R"(The rules need either "start" or "starti".)");
  CHECK(rules_fault("dim:5 start:/1t3/5/5/5/5/") == "The position has no king.");
}

TEST_CASE("numbers in a rules string are bounded") {
  for (const std::string text : {"", "dim:4", "dim:20", "dim:7x", "dim:-7", "dim:99999999999"}) {
    CAPTURE(text);
    CHECK(rules_fault(text) == R"(The rules need "dim", a number from 5 to 19.)");
  }
  CHECK(rules_fault("dim:7 family:fidchell hand:1 quiet:100") ==
        R"(The rules need "hand", a number from 2 to 19.)");
  CHECK(rules_fault("dim:7 family:fidchell hand:7") ==
        R"(The rules need "quiet", a number from 1 to 2000.)");
}

}  // namespace
}  // namespace taflhall::core::test
