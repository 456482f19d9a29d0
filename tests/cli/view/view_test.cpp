#include <doctest/doctest.h>

#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/position.hpp"
#include "clients/cli/view/rating_graph.hpp"

namespace taflhall::cli {

using namespace std::chrono_literals;

TEST_CASE("a clock is shown as it was typed, and nonsense is refused") {
  for (const std::string typed : {"5+3", "0.5+0", "180+180", "6.5d+10h", "3d+6h/2d", "30d+3d",
                                  "4h+0", "10+3x30", "0+1x5", "10+2+3x30"}) {
    CHECK(terms_text(parse_clock(typed).value(), false) == typed);
  }
  CHECK(terms_text(parse_clock("3D").value(), true) == "3d a move rated");
  for (const std::string typed :
       {"",     "5",      "5+",      "+3",        "0+3",   "-5+3",  "181+0",  "5+3x",
        "d",    "31d",    "nand",    "1e1+0",     "31d+0", "3d+4d", "3d+6h/", "3d+6h/2",
        "3x30", "10+x30", "10+0x30", "10+1.5x30", "10+3x", "1+2+3"}) {
    CHECK_MESSAGE(!parse_clock(typed), typed);
  }
  CHECK(time_text(1ms) == "0:01");
  CHECK(time_text(90min) == "1:30:00");
  CHECK(time_text(71h) == "2d 23h");
}

TEST_CASE("a guest cannot wear the mark of an account") {
  CHECK(shown_name({.name = "Astrid", .registered = true}) == "@Astrid");
  CHECK(shown_name({.name = "@Astrid ＠"}) == "(at)Astrid (at)");
}

TEST_CASE("a rating graph spans the lowest rating to the highest") {
  CHECK(rating_graph({{0, 1400}, {0, 1700}, {0, 1530}}, true) == "▁█▄");
  CHECK(rating_graph({{0, 1500}, {0, 1500}}, false) == "__");
}

TEST_CASE("a position is read from rank 1 upward, and an absurd one does no harm") {
  CHECK(read_position("/10t/1K9/") == Position{{"k1", 't'}, {"b2", 'K'}});
  CHECK(read_position("/99999999999999999999t/").empty());
}

TEST_CASE("no quotation mark in a variant's name ends the shell word of its rules") {
  CHECK(quoted_rules({.rules = "dim:5 name:a'b’c"}) == R"('dim:5 name:a'\''b'\''c')");
}

}  // namespace taflhall::cli
