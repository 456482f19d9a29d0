#include "text/text.hpp"

#include <ostream>

#include <doctest/doctest.h>

namespace taflhall::text {
namespace {

std::string name_or_refusal(std::string_view name) {
  const auto cleaned = clean_name(name);
  return cleaned ? *cleaned : words::english(cleaned.error());
}

std::string repeated(std::string_view text, int times) {
  std::string whole;
  for (; times > 0; --times) whole += text;
  return whole;
}

// In bytes, because compilers warn of an unclosed direction mark in a literal.
std::string right_to_left_override() { return {'\xE2', '\x80', '\xAE'}; }
std::string right_to_left_isolate() { return {'\xE2', '\x81', '\xA7'}; }

TEST_CASE("a name has 24 characters at most, in any script") {
  for (const char* letter : {"a", "þ", "ᚠ", "王", "\u05D0", "\U0001F451"}) {
    CHECK(name_or_refusal(repeated(letter, 24)) == repeated(letter, 24));
    CHECK(name_or_refusal(repeated(letter, 25)) ==
          "A name can have 24 characters at most; this has 25.");
  }
}

TEST_CASE("the space around a name is dropped and not counted") {
  CHECK(name_or_refusal(" \u00A0Queen Medb\u3000") == "Queen Medb");
  CHECK(name_or_refusal(" " + repeated("a", 24) + " ") == repeated("a", 24));
}

TEST_CASE("a name that shows nothing is blank") {
  for (const std::string name :
       {"", "  ", "\u3000", "\u200B", " \u200D ", "\uFEFF", "\u3164", "\u2800", "\u0301"}) {
    CAPTURE(name);
    CHECK(name_or_refusal(name) == "A name cannot be blank.");
  }
}

TEST_CASE("a name holds no control characters, direction marks or stray bytes") {
  for (const std::string& bad : std::vector<std::string>{
           "\n", "\t", "\x1b", "\x7f", std::string(1, '\0'), "\xC2\x9B", "\u2028", "\u2029",
           right_to_left_override(), right_to_left_isolate(), "\xff", "\xED\xA0\x80"}) {
    CHECK(name_or_refusal("a" + bad + "b") == "A name cannot hold control characters.");
  }
}

TEST_CASE("markup, accents and joined emoji stay as they are") {
  for (const std::string name :
       {"<b>Medb</b> & \"co\"", "{0} %s", "e\u0301", "\U0001F469\u200D\U0001F33E"}) {
    CHECK(name_or_refusal(name) == name);
  }
}

TEST_CASE("printable replaces only what could disturb a terminal") {
  CHECK(printable("Þóra <王>") == "Þóra <王>");
  CHECK(printable("\x1b[2J\n") == "\uFFFD[2J\uFFFD");
  CHECK(printable("a\xff" + right_to_left_override()) == "a\uFFFD\uFFFD");
}

TEST_CASE("an excerpt is quoted, printable and cut between characters") {
  CHECK(excerpt("") == "\"\"");
  CHECK(excerpt("a\n") == "\"a\uFFFD\"");
  for (const char* letter : {"a", "王", "\U0001F451"}) {
    CHECK(excerpt(repeated(letter, 32)) == "\"" + repeated(letter, 32) + "\"");
    CHECK(excerpt(repeated(letter, 33)) == "\"" + repeated(letter, 32) + "...\"");
    CHECK(excerpt(repeated(letter, 999)) == "\"" + repeated(letter, 32) + "...\"");
  }
}

}  // namespace
}  // namespace taflhall::text
