#include "server/store/database.hpp"

#include <fmt/format.h>

#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"

namespace taflhall::store {

Database::Database(const std::filesystem::path& file, const Post& post, Stopwatch time_write) {
  try {
    auto writing = open_sqlite(file, Access::write);
    migrate(*writing);
    secret_ = read_secret(*writing);
    heartbeat_at_start_ = writing->query("SELECT play_ms FROM heartbeat", {}).at(0).integer(0);
    writer_.emplace(std::move(writing), post, std::move(time_write));
    reader_.emplace(open_sqlite(file, Access::read), post);
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}.", file.string(), failure.what()));
  }
}

void Database::probe(Callback<void> done) {
  write(std::move(done), [](Sql& sql) {
    // The value must change, or SQLite would not touch the disk.
    sql.execute(
        "UPDATE meta SET value = CASE value WHEN '0' THEN '1' ELSE '0' END WHERE name = 'probe'",
        {});
  });
}

}  // namespace taflhall::store
