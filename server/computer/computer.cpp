#include "server/computer/computer.hpp"

#include <fmt/format.h>

#include "core/engine/levels.hpp"
#include "core/notation/notation.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

namespace {

/// One period can be used on every move, like an increment. It plans to lose none. A turn earns
/// them once, so only its first step may count on them.
Duration affordable(const GameClock& clock, const core::Position& position, PlayTime now) {
  const core::Side side = position.turn;
  const Duration gain =
      position.is_mid_turn() ? Duration::zero() : clock.gain_a_move() + clock.period();
  const GameClock::Face face = clock.face(side, now);
  const Duration left = face.time + (face.in_byoyomi ? Duration::zero() : clock.period());
  return core::search::time_for_move(std::min(left, clock.left_of_cap(side, now).value_or(left)),
                                     gain);
}

}  // namespace

stored::Player computer_player(int level) {
  return {.id = "computer-" + std::to_string(level),
          .name = words::english({"player.computer", {{"level", level}}}),
          .computer = level};
}

Computer::Computer(Services& services, Rooms& rooms, SearchMemory& memory)
    : services_(services),
      rooms_(rooms),
      quick_pool_(memory, 1),
      deep_pool_(memory, services.settings.search_threads) {
  rooms.signals.on_change.listen([this](const GameState& state) { on_change(state); });
  services.timers.every(retry_period, [this] {
    for (const std::string& game : std::exchange(stalled_, {})) detach(retry(game));
  });
}

void Computer::on_change(const GameState& state) {
  const stored::Player* player = state.computer_to_move();
  if (const auto found = thoughts_.find(state.id); found != thoughts_.end()) {
    const Thought& thought = found->second;
    if (player != nullptr && thought.ply == state.game->ply() && thought.epoch == state.epoch)
      return;
    *thought.cancel = true;
    thoughts_.erase(found);
  }
  if (player != nullptr) think(state, *player);
}

Task<> Computer::retry(std::string game) {
  const auto room = co_await rooms_.load(game).or_none();
  if (room) {
    on_change((*room)->state());
  } else {
    stalled_.insert(std::move(game));
  }
}

void Computer::think(const GameState& state, const stored::Player& player) {
  constexpr Duration quick = std::chrono::milliseconds(300);
  const core::search::Level& level = core::search::level(*player.computer);
  Duration allowed = level.time;
  if (state.running_clock())
    allowed =
        std::min(allowed, affordable(*state.clock, state.game->position(), rooms_.play_time()));

  const Thought thought{state.game->ply(), state.epoch, std::make_shared<std::atomic<bool>>()};
  const auto work = [this, id = state.id, game = *state.game, &level, cancel = thought.cancel,
                     seed = random_number(),
                     move = command::Play{player.id, thought.ply, thought.epoch}](
                        SearchPool::Worker& worker) mutable {
    move.move = core::to_text(worker.search(game, level.skill, seed).line.front());
    services_.post([this, id, move, cancel] { detach(play(id, move, cancel)); });
  };
  if ((allowed <= quick ? quick_pool_ : deep_pool_).submit(allowed, thought.cancel, work)) {
    thoughts_.emplace(state.id, thought);
  } else {
    stalled_.insert(state.id);
  }
}

Task<> Computer::play(std::string game, command::Play move, SearchPool::Cancel cancel) {
  if (*cancel) co_return;
  const auto room = co_await rooms_.submit(game, std::move(move)).or_none();
  if (*cancel) co_return;
  thoughts_.erase(game);
  if (!room) stalled_.insert(std::move(game));
}

}  // namespace taflhall::server
