#include "clients/cli/bot/engines.hpp"

#include <algorithm>

#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {

Engines::Engines(std::string command, Console& console, bool verbose, std::size_t live_games)
    : command_(std::move(command)),
      console_(console),
      verbose_(verbose),
      max_engines_(live_games + 1) {
  engines_.emplace_back(command_, console_, verbose_).player.wait_until_ready();
}

std::vector<int> Engines::outputs() const {
  std::vector<int> outputs;
  for (const Engine& engine : engines_) outputs.push_back(engine.player.output());
  return outputs;
}

void Engines::ask_for_move(const Game& game) {
  const bool is_slow = !has_live_clock(game);
  Engine* engine = engine_of(game.state.game);
  if (engine == nullptr) engine = find_free(is_slow);
  if (engine == nullptr) return;
  engine->game = game.state.game;
  engine->is_for_slow_games = is_slow;
  engine->player.ask_for_move(game);
}

std::optional<std::string> Engines::listen(const Game& game) {
  Engine* engine = engine_of(game.state.game);
  return engine != nullptr ? engine->player.listen(game) : std::nullopt;
}

void Engines::listen_to_spares() {
  for (Engine& engine : engines_) {
    if (engine.game.empty()) engine.player.listen({});
  }
}

void Engines::finish(const Game& game) {
  Engine* engine = engine_of(game.state.game);
  if (engine == nullptr) return;
  engine->player.finish(game);
  engine->game.clear();
  engine->is_for_slow_games = false;
}

Engines::Engine* Engines::engine_of(std::string_view game) {
  const auto found = std::ranges::find(engines_, game, &Engine::game);
  return found == engines_.end() ? nullptr : &*found;
}

Engines::Engine* Engines::find_free(bool is_slow) {
  const auto shared = std::ranges::find_if(engines_, &Engine::is_for_slow_games);
  if (is_slow && shared != engines_.end()) return shared->player.is_busy() ? nullptr : &*shared;
  if (Engine* spare = engine_of("")) return spare;
  if (engines_.size() < max_engines_) return &engines_.emplace_back(command_, console_, verbose_);
  // An earlier run may have left more live games than this one would have taken.
  const auto idle =
      std::ranges::find_if(engines_, [](const Engine& engine) { return !engine.player.is_busy(); });
  return idle == engines_.end() ? nullptr : &*idle;
}

}  // namespace taflhall::cli
