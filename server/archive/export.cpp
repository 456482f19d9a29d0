#include "server/archive/export.hpp"

#include <fmt/chrono.h>

#include "core/records/writer.hpp"

namespace taflhall::server {

std::string export_record(const GameState& state) {
  core::records::RecordedGame recorded{*state.game, state.outcome};
  for (const core::Side side : core::both_sides) {
    if (state.seats[side]) recorded.names[side] = state.seats[side]->name;
  }
  recorded.date = state.imported_date.value_or(
      fmt::format("{:%Y.%m.%d}", fmt::gmtime(std::time_t{state.created_ms / 1000})));
  if (state.fixture) {
    recorded.annotations.tags = {
        {"event", state.fixture->name},
        {"round", fmt::format("{}.{}", state.fixture->round, state.fixture->leg + 1)}};
  }
  return core::records::write_otg(recorded);
}

}  // namespace taflhall::server
