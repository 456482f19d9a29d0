#include <algorithm>
#include <fstream>

#include <nlohmann/json.hpp>

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

using Json = nlohmann::json;

/// One of the eight ways to turn or flip a board, numbered from 0 to 7.
struct Symmetry {
  int number;
  int size;

  Square operator()(Square square) const {
    if (square == Square{}) return square;  // where a placement comes from
    const int file = (number & 1) != 0 ? size - 1 - square.file : square.file;
    const int rank = (number & 2) != 0 ? size - 1 - square.rank : square.rank;
    return (number & 4) != 0 ? square_at(rank, file) : square_at(file, rank);
  }
};

std::string case_text(const Json& row, const char* key) { return row.at(key).get<std::string>(); }

Position case_position(const Rules& rules, const Json& row, Symmetry image) {
  const Position given = position_of(rules, case_text(row, "turn"), case_text(row, "position"));
  Position position{Board(image.size), given.turn};
  for (const Side side : both_sides) {
    given.board.pieces(side).for_each(
        [&](Square square) { position.board.put(*given.board.at(square), image(square)); });
    const std::string name(rules.profile().family.sides[side].name);
    if (row.contains("hand")) position.hand[side] = row.at("hand").at(name).get<std::uint8_t>();
  }
  return position;
}

std::optional<Outcome> case_outcome(const Family& family, const Json& result) {
  if (result.is_null()) return std::nullopt;
  Outcome outcome{std::nullopt, parse_reason(case_text(result, "reason")).value()};
  if (!result.at("winner").is_null()) {
    outcome.winner = family.side_named(case_text(result, "winner"));
    REQUIRE(outcome.winner);
  }
  return outcome;
}

void check_rule_case(const SharedRules& rules, const Json& row, Symmetry image) {
  const Family& family = rules->profile().family;
  Game game(rules, case_position(*rules, row, image));
  const Move given = move_of(case_text(row, "move"));
  const Move move{image(given.from), image(given.to)};

  const bool legal = row.at("legal").get<bool>();
  const MoveList moves = game.legal_moves();
  CHECK(std::count(moves.begin(), moves.end(), move) == (legal ? 1 : 0));
  REQUIRE(rules->object_to(game.position(), move).has_value() == !legal);
  if (!legal) return;

  std::vector<Square> captures;
  for (const Json& name : row.at("captures")) {
    captures.push_back(image(parse_square(name.get<std::string>()).value()));
  }
  std::sort(captures.begin(), captures.end());
  CHECK(game.play(move).captures == captures);
  for (const Square square : captures) CHECK_FALSE(game.position().board.is_occupied(square));

  INFO(verdict_of(game));
  CHECK(game.outcome() == case_outcome(family, row.at("result")));
  const Side next = row.contains("next") ? family.side_named(case_text(row, "next")).value()
                                         : opponent(game.start().turn);
  CHECK(game.position().turn == next);
}

TEST_CASE("every rule case holds in all eight symmetries") {
  const Json rows = Json::parse(std::ifstream(RULE_CASES));
  REQUIRE_FALSE(rows.empty());
  for (const Json& row : rows) {
    INFO(case_text(row, "variant"), ": ", case_text(row, "why"));
    const auto rules = find_preset(case_text(row, "variant"));
    REQUIRE(rules.get() != nullptr);
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      CAPTURE(symmetry);
      check_rule_case(rules, row, {symmetry, rules->profile().size()});
    }
  }
}

}  // namespace
}  // namespace taflhall::core::test
