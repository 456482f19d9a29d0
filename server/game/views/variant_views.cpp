#include "server/game/views/variant_views.hpp"

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/values.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

std::vector<std::string> square_names(const core::SquareSet& squares) {
  std::vector<std::string> names;
  squares.for_each([&](core::Square square) { names.push_back(core::to_text(square)); });
  return names;
}

}  // namespace

protocol::Variant variant_view(const core::Rules& rules) {
  const core::Profile& profile = rules.profile();
  const words::Phrase summary = rules.guide().summary;
  protocol::Variant view{
      .id = profile.id,
      .name = text::printable(profile.name),
      .family = std::string(profile.family.name),
      .size = profile.size(),
      .sides = {side_name(core::Side::one, profile), side_name(core::Side::two, profile)},
      .special = {square_names(profile.corners), square_names(profile.throne)},
      .start = view_of(to_setup(profile.start, profile)),
      .summary = words::english(summary),
      .rules = rules.rules_string(),
  };
  for (const core::Side side : core::both_sides) {
    if (profile.camps[side].empty()) continue;
    if (!view.special.camps) view.special.camps.emplace();
    view.special.camps->emplace(side_name(side, profile), square_names(profile.camps[side]));
  }
  view.summary_key = summary.key;
  view.summary_args = summary.args;
  for (const core::Piece piece : profile.pieces) {
    const auto [symbol, name] = profile.family.pieces[piece];
    view.pieces.push_back({{symbol}, std::string(name), side_name(piece.side, profile)});
  }
  return view;
}

const std::vector<protocol::Variant>& preset_views() {
  static const auto views = [] {
    std::vector<protocol::Variant> made;
    for (const auto& rules : core::presets()) made.push_back(variant_view(*rules));
    return made;
  }();
  return views;
}

}  // namespace taflhall::server
