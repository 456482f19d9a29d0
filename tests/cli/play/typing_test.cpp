#include <doctest/doctest.h>

#include "clients/cli/play/completion.hpp"
#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/play/move_text.hpp"

namespace taflhall::cli {

TEST_CASE("a move can be typed in several ways") {
  for (const std::string typed : {"d1-d10", "D1 D10", "d1d10", " d1 - d10 "}) {
    CHECK_MESSAGE(parse_move(typed).value_or("") == "d1-d10", typed);
  }
  CHECK(parse_move("D4").value_or("") == "d4");
  for (const std::string typed : {"", "d", "d1-", "d1-d", "d1-d2-d3", "dd1", "d100", "help"}) {
    CHECK_MESSAGE(!parse_move(typed), typed);
  }
}

TEST_CASE("completion narrows from pieces to their moves") {
  using Texts = std::vector<std::string>;
  const auto words = command_words(game_commands(), crib_for({.side = "attackers"}));
  const Texts legal{"d1-d2", "d1-c1", "d11-d10", "h1-h2", "d1-\x1b[2J"};
  CHECK(completions("d", legal, words) == Texts{"d1-", "d11-", "draw", "decline "});
  CHECK(completions("D1 ", legal, words) == Texts{"d1-d2", "d1-c1"});
  CHECK(completions("d1c", legal, words) == Texts{"d1-c1"});
  CHECK(completions("h", legal, words) == Texts{"h1-h2", "history", "help"});
  CHECK(completions("moves h", legal, words) == Texts{"moves h1"});
  CHECK(completions("d", {"d4", "d5", "e4"}, words) == Texts{"d4", "d5", "draw", "decline "});
}

TEST_CASE("a terminal's help names every command that a script's does") {
  for (const GameCommand& command : game_commands()) {
    if (!command.help.empty())
      CHECK_MESSAGE(mentions(crib_for({.side = "gold"}), command.name), command.name);
  }
}

}  // namespace taflhall::cli
