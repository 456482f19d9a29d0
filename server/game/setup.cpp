#include "server/game/setup.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "text/text.hpp"

namespace taflhall::server {

core::Checked<core::Position> parse_setup(const stored::Setup& setup,
                                          const core::Profile& profile) {
  const auto board = core::parse_board(setup.position, profile.family, profile.size());
  if (!board) return tl::make_unexpected(board.error());
  const std::string one = side_name(core::Side::one, profile);
  const std::string two = side_name(core::Side::two, profile);
  const auto turn = profile.family.side_named(setup.turn);
  if (!turn) return core::fault({"error.unknown_turn", {{"one", one}, {"two", two}}});

  core::Position position{*board, *turn};
  for (const auto& [name, pieces] : setup.hand.value_or(protocol::BySide<int>{})) {
    const auto side = profile.family.side_named(name);
    if (!side) {
      return core::fault(
          {"error.unknown_hand", {{"one", one}, {"two", two}, {"text", text::shortened(name)}}});
    }
    if (!std::in_range<std::uint8_t>(pieces))
      return core::fault({"error.hand_size", {{"count", pieces}}});
    position.hand[*side] = static_cast<std::uint8_t>(pieces);
  }
  return position;
}

stored::Setup to_setup(const core::Position& position, const core::Profile& profile) {
  stored::Setup setup{core::to_text(position.board, profile.family),
                      side_name(position.turn, profile)};
  if (profile.family.has_hands) {
    auto& hand = setup.hand.emplace();
    for (const core::Side side : core::both_sides)
      hand[side_name(side, profile)] = position.hand[side];
  }
  return setup;
}

std::string side_name(core::Side side, const core::Profile& profile) {
  return std::string(profile.family.sides[side].name);
}

Refusable<core::SharedRules> find_variant(std::string_view id_or_rules_string) {
  return core::find_variant(id_or_rules_string).map_error([](const core::Fault& fault) {
    return protocol::error(ErrorCode::unknown_variant, fault.phrase);
  });
}

Refusable<core::Position> choose_start(const std::optional<protocol::Setup>& setup,
                                       const core::Rules& rules) {
  if (!setup) return rules.profile().start;
  const auto start = parse_setup({setup->position, setup->turn, setup->hand}, rules.profile());
  const auto playable =
      start.and_then([&](const auto& position) { return rules.check_setup(position); });
  if (!playable) return refusal(ErrorCode::bad_position, playable.error().phrase);
  return *start;
}

}  // namespace taflhall::server
