#include "words/phrase.hpp"

#include <stdexcept>

#include <doctest/doctest.h>

namespace taflhall::words {
namespace {

TEST_CASE("quoted braces are text") {
  CHECK(english({"request.not_an_object"}) ==
        R"(Send one JSON object a frame, as in {"type":"ping"}.)");
}

TEST_CASE("a key that the catalogue lacks is a fault in the program") {
  CHECK_THROWS_AS(english({"nothing"}), std::logic_error);
}

TEST_CASE("a notice is said in a language, with its name for the variant") {
  const Phrase notice{"notice.challenge", {{"name", "Copenhagen"}, {"variant", "Copenhagen"}}};
  const std::string russian = say(notice, "ru");
  CHECK(russian.find("Copenhagen") != std::string::npos);
  CHECK(russian.find("Copenhagen") == russian.rfind("Copenhagen"));
  CHECK(say(notice, "ru-UA") == russian);
  CHECK(say({"variant.name", {{"slug", "ours"}, {"name", "Ours"}}}, "ru") == "Ours");
}

TEST_CASE("plurals follow the language") {
  const auto ending = [](int count) {
    const std::string subject =
        say({"letter.digest_subject", {{"count", count}, {"site", "Uig"}}}, "ru");
    return subject.substr(subject.find(' ', subject.find(std::to_string(count))));
  };
  CHECK(ending(21) == ending(1));
  CHECK(ending(2) != ending(1));
  CHECK(ending(5) != ending(2));
}

TEST_CASE("whatever a language lacks is said in English") {
  const Phrase letter{"letter.choose"};
  for (const char* language : {"", "en", "en-GB", "xx", "-"}) {
    CHECK(!translated(letter, language));
    CHECK(say(letter, language) == english(letter));
  }
  CHECK(!translated({"notice.of_a_later_release"}, "de"));
  CHECK(!translated({"notice.challenge"}, "de"));
}

TEST_CASE("a language's tag is checked, and spelt the usual way") {
  CHECK(language_tag("PT-br") == "pt-BR");
  CHECK(language_tag("gd") == "gd");
  using namespace std::string_view_literals;
  for (const auto text : {""sv, "German"sv, "de DE"sv, "de\0"sv, "<b>"sv, "de-\xFF"sv, "x-own"sv})
    CHECK(!language_tag(text));
}

}  // namespace
}  // namespace taflhall::words
