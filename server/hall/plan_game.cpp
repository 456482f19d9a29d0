#include "server/hall/plan_game.hpp"

#include <fmt/format.h>

#include "core/engine/levels.hpp"
#include "core/variants/variants.hpp"
#include "server/hall/game_clock.hpp"
#include "server/hall/room_state.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/setup.hpp"
#include "server/hall/variant_views.hpp"

namespace taflhall::hall {
namespace {

Refusable<core::Side> choose_side(const std::optional<std::string>& wish,
                                  const core::Profile& profile) {
  if (!wish || *wish == "random") return flip_coin() ? core::Side::one : core::Side::two;
  if (const auto side = profile.family.side_named(*wish)) return *side;
  return refusal(ErrorCode::bad_request,
                 fmt::format("In {}, \"side\" must be {}.", profile.name, side_choices(profile)));
}

Refusable<protocol::TimeControl> check_clock(protocol::TimeControl clock) {
  using namespace std::chrono_literals;
  const auto times = times_of(clock);
  for (const auto& [name, value, least, most] :
       {std::tuple{"initial_ms", times.initial_ms, Duration(1s), Duration(3h)},
        std::tuple{"increment_ms", times.increment_ms, Duration(0s), Duration(3min)},
        std::tuple{"per_move_ms", times.per_move_ms, Duration(1s), Duration(30 * 24h)}}) {
    const bool applies = (std::string_view(name) == "per_move_ms") == (clock.index() == 1);
    if (applies && (value < least.count() || value > most.count())) {
      return refusal(ErrorCode::bad_request, fmt::format("\"{}\" must be from {} to {}.", name,
                                                         least.count(), most.count()));
    }
  }
  return clock;
}

}  // namespace

Refusable<core::Position> choose_start(const std::optional<protocol::Setup>& setup,
                                       const core::Rules& rules) {
  if (!setup) return rules.profile().start;
  const auto start = parse_setup(*setup, rules.profile());
  const auto playable =
      start.and_then([&](const auto& position) { return rules.check_setup(position); });
  if (!playable) return refusal(ErrorCode::bad_position, words::english(playable.error().phrase));
  return *start;
}

Refusable<Created> plan_game(const protocol::Create& create, const protocol::Player& player) {
  const auto rules = find_variant(create.variant);
  if (!rules) return tl::make_unexpected(rules.error());
  const auto side = choose_side(create.side, (*rules)->profile());
  if (!side) return tl::make_unexpected(side.error());
  const auto start = choose_start(create.setup, **rules);
  if (!start) return tl::make_unexpected(start.error());

  Created created = creation_of(core::Game(*rules, *start), *side, player);
  created.is_private = create.is_private.value_or(false) || create.opponent;
  if (create.clock) {
    const auto clock = check_clock(*create.clock);
    if (!clock) return tl::make_unexpected(clock.error());
    created.clock = *clock;
  }
  if (create.computer) {
    if (*create.computer < core::search::min_level || *create.computer > core::search::max_level)
      return refusal(ErrorCode::bad_request, R"("computer" is a level from 1 to 8.)");
    if (create.opponent || create.rated.value_or(false))
      return refusal(ErrorCode::bad_request,
                     "A game against the computer is not rated, and has no other opponent.");
  }
  if (!create.rated.value_or(false)) return created;
  if (!player.registered) return account_required();
  if (create.setup || created.variant == core::custom_id) {
    return refusal(ErrorCode::bad_request,
                   "A rated game is one of the listed variants, from its usual start.");
  }
  created.rated = true;
  return created;
}

}  // namespace taflhall::hall
