#include "server/hall/setup.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "server/hall/plain_fault.hpp"
#include "text/text.hpp"

namespace taflhall::hall {

core::Checked<core::Position> parse_setup(const protocol::Setup& setup,
                                          const core::Profile& profile) {
  const auto board = core::parse_board(setup.position, profile.family, profile.size());
  if (!board) return tl::make_unexpected(board.error());
  const auto turn = profile.family.side_named(setup.turn);
  if (!turn) return plain_fault(fmt::format("\"turn\" must be {}.", side_choices(profile)));

  core::Position position{*board, *turn};
  for (const auto& [name, pieces] : setup.hand.value_or(protocol::BySide<int>{})) {
    const auto side = profile.family.side_named(name);
    if (!side) {
      return plain_fault(
          fmt::format("A hand belongs to {}, not {}.", side_choices(profile), text::excerpt(name)));
    }
    if (!std::in_range<std::uint8_t>(pieces))
      return plain_fault(fmt::format("A hand cannot hold {} pieces.", pieces));
    position.hand[*side] = static_cast<std::uint8_t>(pieces);
  }
  return position;
}

protocol::Setup to_setup(const core::Position& position, const core::Profile& profile) {
  protocol::Setup setup{core::to_text(position.board, profile.family),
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

std::string side_choices(const core::Profile& profile) {
  return side_name(core::Side::one, profile) + " or " + side_name(core::Side::two, profile);
}

}  // namespace taflhall::hall
