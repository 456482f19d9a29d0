#include "clients/cli/term/fitting.hpp"

#include <doctest/doctest.h>

#include "clients/cli/term/notes.hpp"

namespace taflhall::cli {
namespace {

std::string rows_of(const Block& block) {
  std::string text;
  for (const Line& line : block) {
    for (const Span& span : line) text += span.text;
    text += '|';
  }
  return text;
}

}  // namespace

TEST_CASE("a line is folded at spaces, and a long word between its characters") {
  CHECK(rows_of(folded({Line{{"one two", strong}, {" three"}}}, 8, 2)) == "one two|  three|");
  CHECK(rows_of(folded({Line{{"王王王"}}}, 5)) == "王王|王|");
  CHECK(rows_of(folded({Line{{"王王"}}}, 1)) == "王|王|");
  CHECK(rows_of({clipped({{"a"}, {"王王"}}, 4)}) == "a王|");
}

TEST_CASE("a page is read a few rows at a time, and then gives way to the notes") {
  Notes notes;
  notes.add({Line{{"chat"}}}, Notes::Life::lasting);
  notes.add({Line{{"error"}}}, Notes::Life::until_next_order);
  notes.open([](const Display& display) { return wrapped("1\n2\n3\n4\n5", display.width); });
  CHECK(rows_of(notes.draw({}, {}, 3)) == "1|2| Enter for more |");
  CHECK(notes.turn_page());
  CHECK(rows_of(notes.draw({}, {}, 3)) == "3|4|5|");
  CHECK(notes.turn_page());
  CHECK(rows_of(notes.draw({}, {}, 3)) == "chat|error|");
  notes.on_order();
  CHECK(rows_of(notes.draw({}, {}, 3)) == "chat|");
}

TEST_CASE("only the latest notes are kept") {
  Notes notes;
  notes.add(Block(Notes::max_lines + 1), Notes::Life::lasting);
  CHECK(notes.all().size() == Notes::max_lines);
}

}  // namespace taflhall::cli
