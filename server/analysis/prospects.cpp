#include "server/analysis/prospects.hpp"

#include "core/notation/notation.hpp"
#include "server/game/setup.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::server {
namespace {

protocol::Prospect prospect_of(const std::string& text, core::Position position,
                               const core::Rules& rules) {
  const auto move = core::parse_move(text);
  if (!move) throw Refusal(ErrorCode::illegal_move, {"error.move_notation"});
  if (const auto objection = rules.object_to(position, *move))
    throw Refusal(ErrorCode::illegal_move, core::explain(*objection, rules.profile()));

  const core::Effect effect = rules.play(position, *move);
  protocol::Prospect prospect{core::to_text(*move)};
  for (const core::Square square : effect.captures)
    prospect.captures.push_back(core::to_text(square));
  if (!effect.outcome) return prospect;
  prospect.result = {.reason = std::string(core::to_text(effect.outcome->reason))};
  if (effect.outcome->winner)
    prospect.result->winner = side_name(*effect.outcome->winner, rules.profile());
  return prospect;
}

}  // namespace

protocol::Prospects prospects_of(const protocol::Preview& request) {
  if (request.moves.size() > max_previewed_moves) {
    throw Refusal(ErrorCode::bad_request,
                  {"error.too_many_to_preview", {{"most", max_previewed_moves}}});
  }
  const core::SharedRules rules = require(find_variant(request.variant));
  const core::Position position = require(choose_start(request.setup, *rules));
  protocol::Prospects prospects;
  for (const std::string& move : request.moves)
    prospects.moves.push_back(prospect_of(move, position, *rules));
  return prospects;
}

}  // namespace taflhall::server
