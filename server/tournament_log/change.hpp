#pragma once

#include <stdexcept>

#include "server/game/refusals.hpp"
#include "server/tournament_log/state.hpp"

namespace taflhall::server::tournament {

/// A copy of a tournament, and the entries that are being added to it. Each is applied at once, so
/// one decision can build on another. Nothing of it is real until it is committed.
class Change {
 public:
  Change(State state, Time now) : state_(std::move(state)), now_(now) {}

  [[nodiscard]] const State& state() const& { return state_; }
  [[nodiscard]] State&& state() && { return std::move(state_); }
  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] const std::vector<logged::Entry>& entries() const { return entries_; }

  void record(logged::Event event) {
    entries_.push_back({to_ms(now_), std::move(event)});
    const Applied applied = tournament::apply(state_, entries_.back());
    if (!applied) throw std::logic_error(applied.error());
  }

 private:
  State state_;
  Time now_;
  std::vector<logged::Entry> entries_;
};

/// What is decided records nothing if it has been done already.
using Decided = Refusable<void>;

inline auto tournament_is_over() { return refusal(ErrorCode::too_late, {"error.tournament_over"}); }

}  // namespace taflhall::server::tournament
