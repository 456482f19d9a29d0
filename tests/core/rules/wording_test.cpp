#include <random>

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// Renders it, which throws for a missing key or arg, and looks for signs of a bad pattern.
std::string check_sentence(const words::Phrase& phrase) {
  std::string text = words::english(phrase);
  INFO(phrase.key, ": ", text);
  CHECK(text.ends_with('.'));
  CHECK(text.find_first_of("{}#") == std::string::npos);
  for (const char* slip : {"  ", " .", " ,", ".."}) CHECK(text.find(slip) == std::string::npos);
  return text;
}

/// Now and then it has a value that is refused.
std::string random_rules_string(std::mt19937& random) {
  if (random() % 8 == 0) {
    std::string text = "family:fidchell";
    for (const char* key : {" dim:", " hand:", " quiet:"})
      text += key + std::to_string(random() % 21);
    return text;
  }
  std::string text = "dim:7 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
  const auto maybe_add = [&](const std::string& key, std::string_view choices) {
    const auto values = scan::split(choices, " ");
    if (random() % 2 == 0) return;
    const std::string_view value = random() % 100 == 0 ? "z" : values[random() % values.size()];
    text.append(" " + key + ":").append(value == "-" ? "" : value);
  };
  for (const char* key : {"surf", "atkf", "swf", "efe", "linc"}) maybe_add(key, "y n");
  for (const char* key :
       {"corh", "cenh", "cenhe", "corp", "cenp", "cors", "cens", "corre", "cenre"})
    maybe_add(key, "- t T K tT tK TK tTK");
  for (const char* key : {"cor", "cen"}) maybe_add(key, "- default");
  maybe_add("esc", "c e");
  maybe_add("ka", "y h a n");
  maybe_add("sw", "n w s");
  random() % 4 == 0 ? maybe_add("xks", "t") : maybe_add("ks", "s m c w");
  random() % 4 == 0 ? maybe_add("xtfr", "a") : maybe_add("tfr", "d i w l");
  return text;
}

TEST_CASE("random rules have a guide that renders, or a fault that does") {
  std::mt19937 random(793);
  int guides = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string text = random_rules_string(random);
    CAPTURE(text);
    const auto rules = find_variant(text);
    if (!rules) {
      check_sentence(rules.error().phrase);
      continue;
    }
    ++guides;
    const Guide guide = (*rules)->guide();
    check_sentence(guide.summary);
    for (const Topic& topic : guide.topics) {
      CHECK_FALSE(words::english(topic.title).empty());
      CHECK(topic.title.args.empty());
      check_sentence(topic.text);
    }
  }
  CHECK(guides > 300);
}

TEST_CASE("every verdict and objection renders, for the presets and for random rules") {
  std::mt19937 random(794);
  std::vector<SharedRules> variants(presets().begin(), presets().end());
  for (int round = 0; round < 10; ++round) {
    if (const auto rules = find_variant(random_rules_string(random))) variants.push_back(*rules);
  }
  for (const SharedRules& rules : variants) {
    const Profile& profile = rules->profile();
    for (int number = 0; number <= static_cast<int>(Reason::unfinished); ++number) {
      const auto reason = static_cast<Reason>(number);
      check_sentence(verdict({std::nullopt, reason}, profile));
      // A side that the catalogue does not know would be told that it had drawn.
      for (const Side side : both_sides)
        CHECK_FALSE(check_sentence(verdict({side, reason}, profile)).starts_with("Draw"));
    }
    for (int kind = 0; kind <= static_cast<int>(Objection::Kind::placed_between_enemies); ++kind)
      check_sentence(explain({static_cast<Objection::Kind>(kind), square_at(2, 3)}, profile));
  }
}

}  // namespace
}  // namespace taflhall::core::test
