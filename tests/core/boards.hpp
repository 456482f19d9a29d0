#pragma once

#include <ostream>
#include <string>

#include <doctest/doctest.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/rules/game.hpp"
#include "core/variants/variants.hpp"

/// Lets tests state rules, boards and moves as text.
namespace taflhall::core::test {

template <class T>
std::string fault_of(const Checked<T>& checked) {
  return checked ? "" : words::english(checked.error().phrase);
}

template <class T>
T checked_value(const Checked<T>& checked) {
  REQUIRE(fault_of(checked) == std::string());
  return *checked;
}

/// A 7x7 tafl game, with OpenTafl's defaults for whatever `options` leaves out.
inline SharedRules small_tafl(const std::string& options = "") {
  return checked_value(
      parse_rules("small", "dim:7 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ " + options));
}

inline Position position_of(const Rules& rules, std::string_view turn, std::string_view otn) {
  const Profile& profile = rules.profile();
  return {checked_value(parse_board(otn, profile.family, profile.size())),
          profile.family.side_named(turn).value()};
}

/// A board as a player sees it: a1 at the bottom left, and a dot for an empty square.
inline Position drawn(const Rules& rules, std::string_view turn, std::string_view picture) {
  std::string otn;
  for (const auto row : scan::split(picture, "\n")) {
    std::string rank;
    int empty = 0;
    for (const auto cell : scan::split(row, " ")) {
      if (cell != ".") rank.append(empty > 0 ? std::to_string(empty) : "").append(cell);
      empty = cell == "." ? empty + 1 : 0;
    }
    otn.insert(0, rank.append(empty > 0 ? std::to_string(empty) : "").append("/"));
  }
  return position_of(rules, turn, otn);
}

inline Game game_from(const char* variant, const char* turn, const char* picture) {
  const SharedRules rules = find_preset(variant);
  return {rules, drawn(*rules, turn, picture)};
}

inline Move move_of(std::string_view text) { return parse_move(text).value(); }

/// The sentence that refuses `move`, or "legal".
inline std::string refusal(const Rules& rules, const Position& position, std::string_view move) {
  const auto objection = rules.object_to(position, move_of(move));
  return objection ? words::english(explain(*objection, rules.profile())) : "legal";
}

inline std::string verdict_of(const Game& game) {
  return game.outcome() ? words::english(verdict(*game.outcome(), game.profile()))
                        : "Play goes on.";
}

/// Plays moves separated by spaces, and fails the test at one that cannot be played.
inline void play_all(Game& game, std::string_view moves) {
  for (const auto move : scan::split(moves, " ")) {
    REQUIRE(verdict_of(game) == "Play goes on.");
    REQUIRE(refusal(game.rules(), game.position(), move) == "legal");
    game.play(move_of(move));
  }
}

}  // namespace taflhall::core::test
