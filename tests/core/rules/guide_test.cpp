#include <set>

#include "core/variants/balance.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

void check_guide(const Rules& rules) {
  INFO(rules.rules_string());
  const Guide guide = rules.guide();
  CHECK_FALSE(words::english(guide.summary).empty());
  int examples = 0;
  for (const Topic& topic : guide.topics) {
    CAPTURE(words::english(topic.title));
    CHECK(words::english(topic.text).ends_with('.'));
    if (!topic.example) continue;
    ++examples;
    CHECK(refusal(rules, topic.example->position, to_text(topic.example->move)) == "legal");
  }
  CHECK(examples >= 4);
}

TEST_CASE("every example in a preset's guide is legal") {
  for (const auto& rules : presets()) check_guide(*rules);
}

TEST_CASE("every example in a custom variant's guide is legal") {
  for (const char* options : {"esc:e cor:", "cen:", "ka:n", "ks:w", "ks:c", "ks:m", "corh:"}) {
    check_guide(*small_tafl(options));
  }
  check_guide(*checked_value(parse_rules("tiny", "dim:5 family:fidchell hand:2 quiet:9")));
}

TEST_CASE("every preset says how its sides score, and custom rules do not") {
  for (const auto& rules : presets()) {
    CAPTURE(rules->profile().id);
    const auto topic = balance_of(*rules);
    REQUIRE(topic.has_value());
    CHECK(words::english(topic->text).find(rules->profile().family.sides[Side::two].name) !=
          std::string::npos);
  }
  CHECK_FALSE(balance_of(*small_tafl()).has_value());
}

TEST_CASE("no two presets share a summary") {
  std::set<std::string> summaries;
  for (const auto& rules : presets())
    CHECK(summaries.insert(words::english(rules->guide().summary)).second);
}

TEST_CASE("a guide starts with the pieces and the board, and has no words from chess") {
  for (const auto& rules : presets()) {
    const Guide guide = rules->guide();
    CHECK(words::english(guide.topics[0].title) == "The pieces");
    CHECK(words::english(guide.topics[1].title) == "The board");
    for (const Topic& topic : guide.topics) {
      for (const char* jargon : {" rank", " file"})
        CHECK(words::english(topic.text).find(jargon) == std::string::npos);
    }
  }
}

TEST_CASE("the guide says where the throne and the corners are") {
  const auto says = [](const std::string& options, const char* sentence) {
    return words::english(small_tafl(options)->guide().topics[1].text).find(sentence) !=
           std::string::npos;
  };
  CHECK(says("", "The throne is the marked square in the middle, d4. The four corners"));
  CHECK(says("cen:", "There is no throne."));
  CHECK(says("cen:c3", "The throne is the marked square c3."));
  CHECK(says("cor:a1,g7", "2 marked squares count as corners, among them a1."));
}

TEST_CASE("the guide names what helps two attackers to take a weak king") {
  const auto king_text = [](const std::string& options) {
    for (const Topic& topic : small_tafl(options)->guide().topics) {
      if (words::english(topic.title) == "Capturing the king") return words::english(topic.text);
    }
    return std::string();
  };
  const std::string two = "The king is captured like a soldier, by two attackers on opposite sides";
  CHECK(king_text("ks:w corh:tT cenhe:tT") == two + ".");
  CHECK(king_text("ks:w cenhe:tT") == two + ", or one and a corner.");
  CHECK(king_text("ks:w") == two + ", or one and a corner, or one and the empty throne.");
}

}  // namespace
}  // namespace taflhall::core::test
