#include "clients/cli/view/offer_text.hpp"

#include <fmt/format.h>

namespace taflhall::cli {
namespace {

std::string narrate_offer(const Game& game, const std::string& what, const std::string& side) {
  const bool asks = what == "takeback";
  if (side == game.side) return fmt::format("You {} a {}.", asks ? "ask for" : "offer", what);
  return fmt::format("{} {} a {}.{}", game.name_of(side), asks ? "asks for" : "offers", what,
                     game.side ? " Type accept or decline." : "");
}

}  // namespace

std::vector<std::string> narrate_offers(const Game& game, const protocol::State& before) {
  const auto& state = game.state;
  const Offers earlier = before.offers.value_or(Offers());
  const Offers standing = game.offers();
  std::vector<std::string> sentences;
  // A takeback, an ending or a rematch speaks for itself.
  if (state.epoch == before.epoch && state.status == before.status && !state.rematch) {
    for (const auto& [what, side] : earlier) {
      if (standing.contains(what)) continue;
      const char* fate = state.ply == before.ply ? "was declined" : "has lapsed";
      if (state.withdrawn == what) fate = "was withdrawn";
      sentences.push_back(fmt::format("The {} offer {}.", what, fate));
    }
  }
  for (const auto& [what, side] : standing) {
    if (!earlier.contains(what) || earlier.at(what) != side) {
      sentences.push_back(narrate_offer(game, what, side));
    }
  }
  return sentences;
}

}  // namespace taflhall::cli
