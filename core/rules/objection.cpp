#include "core/rules/objection.hpp"

#include "core/notation/notation.hpp"

namespace taflhall::core {
namespace {

std::string key_of(Objection::Kind kind) {
  using Kind = Objection::Kind;
  switch (kind) {
    case Kind::off_board: return "move.off_board";
    case Kind::must_place: return "move.must_place";
    case Kind::must_move: return "move.must_move";
    case Kind::no_piece: return "move.no_piece";
    case Kind::not_yours: return "move.not_yours";
    case Kind::stands_still: return "move.stands_still";
    case Kind::not_straight: return "move.not_straight";
    case Kind::blocked: return "move.blocked";
    case Kind::occupied: return "move.occupied";
    case Kind::kings_square: return "move.kings_square";
    case Kind::may_not_stop: return "move.may_not_stop";
    case Kind::may_not_pass: return "move.may_not_pass";
    case Kind::placed_between_enemies: return "move.placed_between_enemies";
    case Kind::too_far: return "move.too_far";
    case Kind::may_not_jump: return "move.may_not_jump";
    case Kind::must_go_on: return "move.must_go_on";
    case Kind::must_capture: return "move.must_capture";
  }
  return {};
}

}  // namespace

words::Phrase explain(const Objection& objection, const Profile& profile) {
  words::Phrase phrase{key_of(objection.kind), {{"square", to_text(objection.square)}}};
  if (objection.kind == Objection::Kind::off_board)
    phrase.args.emplace_back("last", to_text(square_at(profile.size() - 1, profile.size() - 1)));
  return phrase;
}

}  // namespace taflhall::core
