#include "server/pictures/caption.hpp"

namespace taflhall::server {
namespace {

words::Phrase pairing_of(const GameState& state) {
  const std::string& variant = state.game->profile().name;
  const auto& first = state.seats[core::Side::one];
  const auto& second = state.seats[core::Side::two];
  if (first && second) {
    return {"preview.players",
            {{"first", first->name}, {"second", second->name}, {"variant", variant}}};
  }
  const auto& creator = first ? first : second;
  if (!creator) return {"preview.no_player", {{"variant", variant}}};
  return {"preview.one_player", {{"name", creator->name}, {"variant", variant}}};
}

words::Phrase standing_of(const GameState& state, int ply) {
  const core::Game& game = *state.game;
  if (ply < game.ply()) return {"preview.earlier", {{"ply", ply}, {"moves", game.ply()}}};
  if (state.outcome) return core::verdict(*state.outcome, game.profile(), ply);
  if (state.status() == stored::Status::waiting) return {"preview.waiting"};
  const std::string_view side = game.profile().family.sides[game.position().turn].name;
  return {"preview.playing", {{"side", side}, {"ply", ply}}};
}

}  // namespace

Caption caption_of(const GameState& state, int ply) {
  return {words::english(pairing_of(state)), words::english(standing_of(state, ply))};
}

}  // namespace taflhall::server
