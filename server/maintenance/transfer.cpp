#include "server/maintenance/transfer.hpp"

#include <deque>

#include <fmt/format.h>

#include "server/migrations/migrations.hpp"
#include "server/store/location.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace taflhall::store {
namespace {

class Copier {
 public:
  Copier(Sql& from, Sql& to) : from_(from), to_(to) {}

  /// Rows travel as JSON, which keeps their types and their NULLs.
  std::int64_t copy(const std::string& table,
                    const std::function<void(const TransferProgress&)>& show) {
    const auto pairs =
        from_
            .query("SELECT group_concat(quote(name) || ', ' || name) FROM pragma_table_info(?1)",
                   {table})
            .at(0)
            .text(0);
    // The row's number has a name that no column can, or it would be copied in that one's place.
    const char* select = keep(fmt::format(
        "SELECT count(*), max([row number]), json_group_array(json_object({})) "
        "FROM (SELECT rowid AS [row number], * FROM {} WHERE rowid > ?1 ORDER BY rowid LIMIT 5000)",
        pairs, table));
    const char* insert = keep(fmt::format(
        "INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, ?1::json)", table));
    const char* count = keep("SELECT count(*) FROM " + table);

    TransferProgress progress{table, 0, from_.query(count, {}).at(0).integer(0)};
    to_.run_script("DELETE FROM " + table);
    for (std::int64_t place = 0; progress.copied < progress.total; show(progress)) {
      Row page = from_.query(select, {place}).at(0);
      to_.execute(insert, {page.text(2)});
      progress.copied += page.integer(0);
      place = page.integer(1);
    }
    const std::int64_t arrived = to_.query(count, {}).at(0).integer(0);
    if (arrived != progress.total)
      throw SqlError(fmt::format("{} has {} rows, but {} arrived", table, progress.total, arrived));
    return arrived;
  }

 private:
  /// A connection knows a statement by its address.
  const char* keep(std::string statement) {
    return statements_.emplace_back(std::move(statement)).c_str();
  }

  Sql& from_;
  Sql& to_;
  std::deque<std::string> statements_;
};

void refuse_if_used(Sql& sql) {
  for (const auto& [table, select] :
       {std::pair("players", "SELECT 1 FROM players LIMIT 1"),
        std::pair("games", "SELECT 1 FROM games LIMIT 1"),
        std::pair("explorer_archive", "SELECT 1 FROM explorer_archive LIMIT 1")}) {
    const bool exists = !sql.query("SELECT 1 WHERE to_regclass(?1) IS NOT NULL", {table}).empty();
    if (exists && !sql.query(select, {}).empty())
      throw SqlError("the database has players or games already. Choose an empty one");
  }
}

}  // namespace

std::int64_t transfer(const std::filesystem::path& folder, const std::string& url,
                      const std::function<void(const TransferProgress&)>& show) {
  const auto file = existing_database_file(folder);
  const DataFolder held(folder);
  try {
    const Location source{file};
    const Location destination{{}, url};
    refuse_if_used(*destination.open(Access::read));  // before a migration that cannot be undone
    migrate(destination);
    const auto to = destination.open(Access::write);
    to->run_script("SET idle_in_transaction_session_timeout = 0; SET enable_seqscan = on");
    to->begin();
    refuse_if_used(*to);
    if (!to->query("SELECT 1 FROM nodes WHERE seen > now() - interval '10 seconds'", {}).empty())
      throw SqlError("a server is running on the database. Stop it first");

    // Only now, so that a transfer that is refused leaves the folder as it was.
    migrate(source);
    const auto from = source.open(Access::write);
    from->begin();
    Copier copier(*from, *to);
    std::int64_t rows = 0;
    // `logs` is only how SQLite finds a game's events.
    for (const auto& table :
         first_column(from->query("SELECT name FROM sqlite_master WHERE type = 'table' AND name <> "
                                  "'logs' AND name NOT LIKE 'sqlite%'",
                                  {})))
      rows += copier.copy(table, show);
    to->perform("SELECT setval(pg_get_serial_sequence('games', 'number'), max(number)) FROM games",
                {});
    to->commit();
    return rows;
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot transfer: {}.", failure.what()));
  }
}

}  // namespace taflhall::store
