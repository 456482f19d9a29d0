#include "core/rules/objection.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"

namespace taflhall::core {
namespace {

/// {0} is the square and {1} the board's last square.
std::string_view sentence_for(Objection::Kind kind) {
  using Kind = Objection::Kind;
  switch (kind) {
    case Kind::off_board: return "{0} is off the board, which runs from a1 to {1}.";
    case Kind::must_place:
      return "Nothing moves until every piece is placed. Name one empty square, such as d4.";
    case Kind::must_move:
      return "There is no piece to place. Name the square to move from and the one to move to.";
    case Kind::no_piece: return "There is no piece on {0}.";
    case Kind::not_yours: return "The piece on {0} is your opponent's.";
    case Kind::stands_still: return "The piece has to leave {0}.";
    case Kind::not_straight: return "Pieces move in a straight line along a rank or a file.";
    case Kind::blocked: return "The piece on {0} is in the way.";
    case Kind::occupied: return "{0} is already occupied.";
    case Kind::kings_square: return "Only the king may stop on {0}.";
    case Kind::may_not_stop: return "That piece may not stop on {0}.";
    case Kind::may_not_pass: return "That piece may not cross {0}.";
    case Kind::placed_between_enemies:
      return "{0} lies between two enemies: no piece may be placed there.";
  }
  return {};
}

}  // namespace

std::string explain(const Objection& objection, const Profile& profile) {
  const Square last = square_at(profile.size() - 1, profile.size() - 1);
  return fmt::format(fmt::runtime(sentence_for(objection.kind)), to_text(objection.square),
                     to_text(last));
}

}  // namespace taflhall::core
