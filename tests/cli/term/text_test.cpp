#include "clients/cli/term/text.hpp"

#include <doctest/doctest.h>

namespace taflhall::cli {
namespace {

std::string flattened(const Block& block) {
  std::string text;
  for (const Line& line : block) {
    for (const Span& span : line) text += span.text;
    text += '|';
  }
  return text;
}

}  // namespace

TEST_CASE("text wraps between words, and never inside a link") {
  CHECK(flattened(wrapped("one two three\nfour", 7)) == "one two|three|four|");
  CHECK(flattened(wrapped("see http://club.example now", 7)) == "see|http://club.example|now|");
}

TEST_CASE("columns line up by width on the screen, not by bytes") {
  CHECK(flattened(tabulated({Line{{"王"}, {"a"}}, Line{{"Ási"}, {"b"}}})) == "王   a|Ási  b|");
}

TEST_CASE("a panel goes under the board on a narrow terminal") {
  const Block board{Line{{"board"}}};
  const Block panel{Line{{"panel"}}};
  CHECK(flattened(beside(board, panel, 13)) == "board   panel|");
  CHECK(flattened(beside(board, panel, 12)) == "board|panel|");
}

TEST_CASE("ASCII keeps what it can of a name") {
  CHECK(to_ascii("Þórðr Ó’Néill 王\x1b") == "Thordr O'Neill ???");
}

}  // namespace taflhall::cli
