#include "server/disk_format/json.hpp"
#include "server/migrations/migration.hpp"
#include "server/store/deadlines.hpp"
#include "server/store/event_table.hpp"

namespace taflhall::store {
namespace {

/// One move's time after the present turn began. None for a damaged log.
std::optional<std::int64_t> first_move_deadline(const std::vector<std::string>& log) {
  std::optional<std::int64_t> per_move_ms;
  std::optional<core::Side> empty_seat;
  std::int64_t turn_start_ms = 0;
  for (const std::string& text : log) {
    const auto entry = stored::parse_log_entry(text);
    if (!entry) return std::nullopt;
    if (const auto* created = std::get_if<stored::Created>(&entry->event);
        created != nullptr && created->clock) {
      empty_seat = opponent(created->side);
      if (const auto* clock = std::get_if<stored::PerMoveClock>(&*created->clock))
        per_move_ms = clock->per_move_ms;
    }
    const auto* seated = std::get_if<stored::Seated>(&entry->event);
    const bool starts_game = seated != nullptr && seated->side == empty_seat;
    if (starts_game) empty_seat.reset();
    if (starts_game || std::holds_alternative<stored::Moved>(entry->event) ||
        std::holds_alternative<stored::TakenBack>(entry->event))
      turn_start_ms = entry->play_ms.value_or(0);
  }
  return per_move_ms ? std::optional(turn_start_ms + *per_move_ms) : std::nullopt;
}

}  // namespace

void add_first_move_deadlines(Sql& sql) {
  constexpr std::size_t page_size = 200;
  const auto games = first_column(
      sql.query("SELECT id FROM games WHERE status = 'playing' AND card LIKE '%per_move_ms%' "
                "AND NOT EXISTS (SELECT 1 FROM deadlines WHERE deadlines.game = games.id)",
                {}));
  Progress progress("correspondence games", std::ssize(games));
  for (std::size_t first = 0; first < games.size(); first += page_size) {
    std::vector<event_table::Cursor> page;
    for (std::size_t n = first; n < std::min(first + page_size, games.size()); ++n)
      page.push_back({games[n]});
    const auto logs = event_table::read(sql, page);
    for (std::size_t n = 0; n < page.size(); ++n)
      Deadlines::write(sql, page[n].game, first_move_deadline(logs[n]));
    progress.advance(std::ssize(page));
  }
}

}  // namespace taflhall::store
