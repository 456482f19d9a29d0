#pragma once

#include <random>
#include <stop_token>

#include "clients/engine/settings.hpp"
#include "core/engine/search.hpp"

namespace taflhall::engine {

using std::chrono::milliseconds;

/// What to spend on one search.
struct Effort {
  core::search::Skill skill;
  milliseconds time = milliseconds::max();
  bool is_thrifty = false;  // time that it does not use is worth something
};

/// The search, with a clock and with the table that it keeps from move to move.
class Thinker {
 public:
  using Report = std::function<void(const core::search::Finding&, milliseconds spent)>;

  explicit Thinker(const Settings& settings);

  /// What the flags ask for, if the clock can afford it.
  [[nodiscard]] Effort usual_effort(std::optional<milliseconds> affordable) const;
  [[nodiscard]] bool plays_at_random() const { return settings_.level == 0; }
  core::Move random_move(const core::Game& game);
  /// `on_depth` may be empty. `at_end` hears the whole finding, whose first move is returned.
  core::Move think(const core::Game& game, const Effort& effort, const Report& on_depth,
                   const Report& at_end, const std::stop_token& stop = {});

  void forget() const { resources_.table->clear(); }
  void set_threads(int threads) { resources_.threads = threads; }
  void set_hash(int megabytes);

 private:
  Settings settings_;
  core::search::Resources resources_;
  std::mt19937_64 random_{std::random_device()()};
};

}  // namespace taflhall::engine
