#include "core/families/tafl/distinctions.hpp"

namespace taflhall::core::tafl {

std::vector<words::Phrase> distinctions(const Options& options) {
  constexpr std::size_t most = 2;
  std::vector<words::Phrase> said;
  const auto say_if = [&](bool is_so, words::Phrase sentence) {
    if (is_so && said.size() < most) said.push_back(std::move(sentence));
  };
  const KingStrength strength = options.king_strength;
  const bool has_throne = !options.throne.squares.empty();
  const bool needs_throne =
      strength == KingStrength::near_throne || strength == KingStrength::on_throne;
  const PieceSet victims = options.throne.hostile_when_empty;
  const bool is_throne_hostile = victims.contains(attacker) || victims.contains(defender);

  // The rarest come first.
  say_if(options.berserk != Berserk::none, {"guide.apart.berserk"});
  say_if(options.start.officer_count() > 0, {"guide.apart.officers"});
  say_if(options.has_camps(), {"guide.apart.camps"});
  say_if(options.twice_is_repetition, {"guide.apart.second_repetition"});
  const auto& limits = options.speed_limits;
  say_if(limits[attacker] + limits[defender] > 0, {"guide.apart.short_moves"});
  say_if(limits[king] > 0 && limits[defender] == 0,
         {"guide.apart.slow_king", {{"squares", limits[king]}}});
  say_if(limits[king] > 0 && strength == KingStrength::everywhere_but_edge,
         {"guide.apart.king_taken_on_edge"});
  say_if(options.corners.squares.count() > 4, {"guide.apart.large_corners"});
  say_if(options.king_arms == KingArms::none, {"guide.apart.unarmed_king"});
  say_if(strength == KingStrength::nowhere || (needs_throne && !has_throne),
         {"guide.apart.weak_king"});
  say_if(!has_throne, {"guide.apart.no_throne"});
  say_if(options.shieldwall != Shieldwall::none, {"guide.apart.shieldwall"});
  say_if(options.edge_fort_wins, {"guide.apart.exit_fort"});
  say_if(has_throne && strength == KingStrength::on_throne, {"guide.apart.strong_on_throne"});
  say_if(has_throne && strength == KingStrength::near_throne, {"guide.apart.strong_near_throne"});
  say_if(options.first == defenders, {"guide.apart.defenders_first"});
  say_if(options.goal == Goal::edge && options.first == attackers, {"guide.apart.attackers_first"});
  say_if(options.ring_wins, {"guide.apart.ring"});
  say_if(has_throne && is_throne_hostile, {"guide.apart.hostile_throne"});
  say_if(strength == KingStrength::everywhere, {"guide.apart.strong_king"});
  say_if(has_throne && !is_throne_hostile, {"guide.apart.harmless_throne"});
  return said;
}

}  // namespace taflhall::core::tafl
