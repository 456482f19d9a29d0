#include "server/hall/variant_views.hpp"

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "server/hall/setup.hpp"
#include "server/hall/views.hpp"
#include "text/text.hpp"

namespace taflhall::hall {
namespace {

std::vector<std::string> square_names(const core::SquareSet& squares) {
  std::vector<std::string> names;
  squares.for_each([&](core::Square square) { names.push_back(core::to_text(square)); });
  return names;
}

protocol::Example example_view(const core::Example& example, const core::Rules& rules) {
  core::Position after = example.position;
  const core::Captures captures = rules.play(after, example.move).captures;
  const core::Ply ply{example.position.turn, example.move, {captures.begin(), captures.end()}};
  return {core::to_text(example.position.board, rules.profile().family),
          move_view(ply, rules.profile())};
}

}  // namespace

protocol::Variant variant_view(const core::Rules& rules) {
  const core::Profile& profile = rules.profile();
  protocol::Variant view{
      .id = profile.id,
      .name = text::printable(profile.name),
      .family = std::string(profile.family.name),
      .size = profile.size(),
      .sides = {side_name(core::Side::one, profile), side_name(core::Side::two, profile)},
      .special = {square_names(profile.corners), square_names(profile.throne)},
      .start = to_setup(profile.start, profile),
      .summary = words::english(rules.guide().summary),
      .rules = rules.rules_string(),
  };
  for (const core::Piece piece : core::all_pieces) {
    const auto [symbol, name] = profile.family.pieces[index_of(piece)];
    if (symbol == '\0') continue;
    view.pieces.push_back({{symbol}, std::string(name), side_name(side_of(piece), profile)});
  }
  return view;
}

protocol::Rules rules_view(const core::Rules& rules) {
  protocol::Rules view{rules.profile().id, {}, variant_view(rules)};
  for (core::Topic& topic : rules.guide().topics) {
    view.topics.push_back({words::english(topic.title), words::english(topic.text)});
    if (topic.example) view.topics.back().example = example_view(*topic.example, rules);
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

Refusable<core::SharedRules> find_variant(std::string_view id_or_rules_string) {
  return core::find_variant(id_or_rules_string).map_error([](const core::Fault& fault) {
    return protocol::Error{ErrorCode::unknown_variant, words::english(fault.phrase)};
  });
}

}  // namespace taflhall::hall
