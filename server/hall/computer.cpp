#include "server/hall/computer.hpp"

#include <fmt/format.h>

#include "core/engine/levels.hpp"
#include "core/notation/notation.hpp"
#include "server/hall/secrets.hpp"

namespace taflhall::hall {

protocol::Player computer_player(int level) {
  return {.id = fmt::format("computer-{}", level),
          .name = fmt::format("Computer level {}", level),
          .computer = level};
}

Computer::Computer(const Services& services, Timekeeper& timekeeper, Rooms& rooms)
    : services_(services),
      timekeeper_(timekeeper),
      rooms_(rooms),
      deep_pool_(services.settings.search_threads) {}

void Computer::on_change(const RoomState& state) {
  const protocol::Player* player = state.computer_to_move();
  if (const auto found = thoughts_.find(state.id); found != thoughts_.end()) {
    const Thought& thought = found->second;
    if (player != nullptr && thought.ply == state.game->ply() && thought.epoch == state.epoch)
      return;
    *thought.cancel = true;
    thoughts_.erase(found);
  }
  if (player != nullptr) think(state, *player);
}

void Computer::tick(Time now) {
  if (!has_passed(std::chrono::seconds(1), last_retry_, now)) return;
  last_retry_ = now;
  for (const std::string& game : std::exchange(stalled_, {})) {
    rooms_.submit(game, command::Look{}, [this, game](const Refusable<Room*>& room) {
      if (room) return on_change((*room)->state());
      stalled_.insert(game);
    });
  }
}

void Computer::think(const RoomState& state, const protocol::Player& player) {
  constexpr Duration quick = std::chrono::milliseconds(300);
  const core::search::Level& level = core::search::level(*player.computer);
  Duration allowed = level.time;
  if (const auto& clock = state.clock) {
    const Duration increment(times_of(clock->control()).increment_ms +
                             times_of(clock->control()).per_move_ms);
    const auto side = state.running_clock();
    if (side)
      allowed = std::min(
          allowed, core::search::time_for_move(clock->left(*side, timekeeper_.now()), increment));
  }

  const Thought thought{state.game->ply(), state.epoch, std::make_shared<std::atomic<bool>>()};
  const auto work = [this, id = state.id, game = *state.game, &level, cancel = thought.cancel,
                     seed = random_number(),
                     move = command::Play{player.id, thought.ply, thought.epoch}](
                        auto& searcher, const auto& should_stop) mutable {
    move.move = core::to_text(searcher.search(game, level.skill, {seed, should_stop}).line.front());
    services_.post([this, id, move, cancel] { play(id, move, cancel); });
  };
  if ((allowed <= quick ? quick_pool_ : deep_pool_).submit(allowed, thought.cancel, work)) {
    thoughts_.emplace(state.id, thought);
  } else {
    stalled_.insert(state.id);
  }
}

void Computer::play(const std::string& game, const command::Play& move,
                    const SearchPool::Cancel& cancel) {
  if (*cancel) return;
  rooms_.submit(game, move, [this, game, cancel](const Refusable<Room*>& room) {
    if (*cancel) return;
    thoughts_.erase(game);
    if (!room) stalled_.insert(game);
  });
}

}  // namespace taflhall::hall
