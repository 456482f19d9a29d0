#include "server/explorer/archives/archive_counter.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"
#include "server/explorer/archives/archive_table.hpp"
#include "server/explorer/tally_table.hpp"

namespace taflhall::server::explorer {
namespace {

/// About 50 MB of memory.
constexpr std::int64_t games_a_batch = 50'000;

/// The games after `done`, up to `end`. It is empty when all are counted.
struct Batch {
  std::int64_t done = 0;
  std::int64_t end = 0;
  std::int64_t next_position = 0;

  /// Keys are spread evenly.
  [[nodiscard]] std::int64_t games_counted() const {
    const double share = static_cast<double>(next_position) / 0x1p63;
    return done + static_cast<std::int64_t>(share * static_cast<double>(end - done));
  }
};

Batch present_batch(store::Sql& sql) {
  const store::Row row =
      sql.query("SELECT done, batch_end, next_position FROM explorer_progress", {}).at(0);
  return {row.integer(0), row.integer(1), row.integer(2)};
}

void keep_batch(store::Sql& sql, const Batch& batch) {
  sql.perform("UPDATE explorer_progress SET done = ?1, batch_end = ?2, next_position = ?3",
              {batch.done, batch.end, batch.next_position});
}

Batch begin_or_resume_batch(store::Sql& sql) {
  Batch batch = present_batch(sql);
  if (batch.done == batch.end) {
    batch.end = std::min(archive_table::count(sql), batch.done + games_a_batch);
    keep_batch(sql, batch);
  }
  return batch;
}

void add_to_sheet(TallySheet& sheet, const ArchivedGame& game) {
  const auto rules = core::find_variant(game.variant);
  const auto start = rules ? game.start((*rules)->profile()) : std::nullopt;
  if (!start) return;
  std::vector<core::Move> moves;
  for (const std::string_view text : core::scan::split(game.moves, " ")) {
    const auto move = core::parse_move(text);
    if (!move || moves.size() == counted_plies) break;
    moves.push_back(*move);
  }
  sheet.add(game.number, core::openings::Book(**rules).visits(*start, moves, counted_plies),
            Score::of(game.outcome));
}

TallySheet sheet_of(GuestWriter& store, const Batch& batch) {
  constexpr std::int64_t games_a_page = 1000;
  TallySheet sheet;
  for (std::int64_t done = batch.done; done < batch.end; done += games_a_page) {
    std::vector<ArchivedGame> games;
    store.read([&](store::Sql& sql) {
      games = archive_table::between(sql, done + 1, std::min(done + games_a_page, batch.end));
    });
    for (const ArchivedGame& game : games) add_to_sheet(sheet, game);
  }
  sheet.sort();
  return sheet;
}

/// Gives how things stand afterwards. `sheet` is of the batch that follows `done`.
Batch write_some(store::Sql& sql, const TallySheet& sheet, std::int64_t done, std::size_t rows) {
  Batch batch = present_batch(sql);
  if (batch.done != done) return batch;
  const std::vector<Tally> tallies = sheet.tallies_from(batch.next_position, rows);
  tally_table::add(sql, archive_shelf, tallies);
  if (tallies.size() < rows) {
    batch = {batch.end, batch.end};
  } else {
    batch.next_position = tallies.back().position + 1;
  }
  keep_batch(sql, batch);
  return batch;
}

}  // namespace

void count_archives(GuestWriter& store,
                    const std::function<void(std::int64_t done, std::int64_t total)>& on_progress) {
  for (std::optional<std::int64_t> counted_before;;) {
    Batch batch;
    std::int64_t stored = 0;
    store.write([&](store::Sql& sql) {
      batch = begin_or_resume_batch(sql);
      stored = archive_table::count(sql);
    });
    if (batch.done == batch.end) return;
    if (!counted_before) counted_before = batch.done;

    const TallySheet sheet = sheet_of(store, batch);
    for (const std::int64_t done = batch.done; batch.done == done;) {
      store.write(
          [&](store::Sql& sql) { batch = write_some(sql, sheet, done, store.rows_at_once()); });
      on_progress(std::min(batch.games_counted(), stored) - *counted_before,
                  stored - *counted_before);
    }
  }
}

}  // namespace taflhall::server::explorer
