#include "clients/engine/thinker.hpp"

#include <fmt/format.h>

#include "core/engine/levels.hpp"

namespace taflhall::engine {

namespace search = core::search;

Thinker::Thinker(const Settings& settings) : settings_(settings) {
  set_threads(settings.threads);
  set_hash(settings.hash_megabytes);
}

Effort Thinker::usual_effort(std::optional<milliseconds> affordable) const {
  constexpr milliseconds time_with_no_clock{3000};
  const search::Level level =
      settings_.level > 0 ? search::level(*settings_.level)
                          : search::Level{{}, affordable ? *affordable : time_with_no_clock};
  const milliseconds time = settings_.move_time.value_or(level.time);
  return {level.skill, std::min(time, affordable.value_or(time)),
          affordable || !settings_.move_time};
}

core::Move Thinker::random_move(const core::Game& game) {
  const core::MoveList moves = game.legal_moves();
  return moves[random_() % moves.size()];
}

core::Move Thinker::think(const core::Game& game, const Effort& effort, const Report& on_depth,
                          const Report& at_end, const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  const auto spent = [&] {
    return std::chrono::floor<milliseconds>(std::chrono::steady_clock::now() - start);
  };
  const auto should_stop = [&] { return stop.stop_requested() || spent() >= effort.time; };
  const auto should_deepen = [&](const search::Finding& so_far) {
    if (on_depth) on_depth(so_far, spent());
    // A depth begun late would hardly get past its first move.
    return effort.is_thrifty ? spent() < effort.time - effort.time / 4 : !should_stop();
  };
  const search::Finding finding =
      search::Searcher(resources_)
          .search(game, effort.skill, {random_(), should_stop, should_deepen});
  at_end(finding, spent());
  return finding.line.front();
}

void Thinker::set_hash(int megabytes) try {
  resources_.table = std::make_shared<search::Table>(static_cast<std::size_t>(megabytes) << 20);
} catch (const std::bad_alloc&) {
  throw std::runtime_error(fmt::format("There is no room for a table of {} MB.", megabytes));
}

}  // namespace taflhall::engine
