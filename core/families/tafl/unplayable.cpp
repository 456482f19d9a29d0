#include "core/families/tafl/unplayable.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"

namespace taflhall::core::tafl {
namespace {

tl::unexpected<Fault> cannot_play(std::string key, std::string_view where) {
  return fault({std::move(key), {{"where", where}}});
}

/// The list has one limit for all, one for each side, or one for each kind of piece: the
/// attackers' and then the defenders', in the order t, c, n, k.
bool limits_speed(std::string_view list, int board_size) {
  auto limits = scan::split(list, ",");
  if (const std::size_t half = limits.size() / 2; half >= 4)
    limits = {limits[0], limits[half], limits[half + 3]};
  return std::ranges::any_of(limits, [&](std::string_view limit) {
    return limit != "-1" &&
           (scan::take_number(limit).value_or(0) < board_size - 1 || !limit.empty());
  });
}

}  // namespace

Checked<void> refuse_unplayable_pieces(std::string_view position) {
  for (const char& symbol : position) {
    switch (scan::to_lower(symbol)) {
      case 'c': return cannot_play("rules.unplayable.commanders", {&symbol, 1});
      case 'n': return cannot_play("rules.unplayable.knights", {&symbol, 1});
      case 'm': return cannot_play("rules.unplayable.mercenaries", {&symbol, 1});
      case 'g': return cannot_play("rules.unplayable.guards", {&symbol, 1});
      default: break;
    }
    if (symbol == 'k') return cannot_play("rules.unplayable.attacking_king", "k");
  }
  return {};
}

Checked<void> refuse_unplayable_keys(RulesEntries& entries, int board_size) {
  if (entries.take("ber").value_or("n") != "n")
    return cannot_play("rules.unplayable.berserk", "ber");
  if (entries.take("kj").value_or("n") != "n")
    return cannot_play("rules.unplayable.jumping_king", "kj");
  if (limits_speed(entries.take("spd").value_or(""), board_size))
    return cannot_play("rules.unplayable.speed_limits", "spd");
  for (const std::string fortress : {"afor", "dfor"}) {
    if (!scan::trim(entries.take(fortress).value_or(""), ",").empty())
      return cannot_play("rules.unplayable.fortresses", fortress);
    for (const char* aspect : {"h", "p", "s", "re"}) entries.take(fortress + aspect);
  }
  for (const char* jump_of_absent_piece : {"nj", "cj", "mj", "gj"})
    entries.take(jump_of_absent_piece);
  return {};
}

}  // namespace taflhall::core::tafl
