#include "server/migrations/migrations.hpp"

#include <array>

#include <spdlog/spdlog.h>

#include "server/migrations/migration.hpp"

namespace taflhall::store {

namespace {

/// Entry N takes a database from format N to N + 1.
constexpr std::array migrations{&to_format_1, &to_format_2};

/// Nodes that start together wait here, for longer than a writer would, while the first migrates.
constexpr const char* wait_for_other_migrations = R"sql(
  SET lock_timeout = '1h';
  SELECT pg_advisory_lock(1835624306);  -- "migr"
  SET lock_timeout = '4s';
)sql";

/// A server of the older format would go on writing it.
void check_no_node_is_running(Sql& sql) {
  if (sql.dialect() == Dialect::postgresql &&
      !sql.query("SELECT 1 FROM nodes WHERE seen > now() - interval '10 seconds'", {}).empty())
    throw SqlError(
        "its data must be migrated, and an older server is using it. Stop every node first");
}

void apply(Sql& sql, const Migration& migration) {
  const char* own = sql.dialect() == Dialect::sqlite ? migration.sqlite : migration.postgresql;
  for (const char* script : {migration.shared, own}) {
    if (script != nullptr) sql.run_script(script);
  }
  if (migration.code != nullptr) migration.code(sql);
}

void migrate(Sql& sql) {
  if (sql.dialect() == Dialect::postgresql) sql.run_script(wait_for_other_migrations);
  sql.begin();
  sql.run_script("CREATE TABLE IF NOT EXISTS meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)");
  const std::int64_t found = read_format(sql);
  const bool is_upgrade = found > 0 && found < std::ssize(migrations);
  if (is_upgrade) check_no_node_is_running(sql);
  if (is_upgrade) spdlog::info("migrating the data from format {} to {}", found, migrations.size());
  for (auto format = found; format < std::ssize(migrations); ++format) {
    apply(sql, *migrations.at(format));
    write_meta(sql, "format", std::to_string(format + 1));
  }
  refresh_name_keys(sql);
  sql.commit();
  if (is_upgrade) spdlog::info("the data is now in format {}", migrations.size());
}

}  // namespace

void Progress::advance(std::int64_t count) {
  done_ += count;
  const auto now = std::chrono::steady_clock::now();
  if (done_ < total_ && last_shown_ && now - *last_shown_ < std::chrono::seconds(1)) return;
  last_shown_ = now;
  spdlog::info("migrating {}: {} of {}", what_, done_, total_);
}

std::optional<std::string> read_meta(Sql& sql, std::string_view name) {
  auto rows = sql.query("SELECT value FROM meta WHERE name = ?1", {name});
  return rows.empty() ? std::nullopt : std::optional(rows.front().text(0));
}

void write_meta(Sql& sql, std::string_view name, std::string_view value) {
  sql.perform(
      "INSERT INTO meta (name, value) VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2",
      {name, value});
}

std::int64_t read_format(Sql& sql) {
  const std::int64_t format = std::stoll(read_meta(sql, "format").value_or("0"));
  if (format > std::ssize(migrations)) {
    throw SqlError(
        fmt::format("its data is in format {}, from a newer taflhall; this one reads up to format "
                    "{}. Upgrade taflhall",
                    format, migrations.size()));
  }
  return format;
}

bool is_outdated(Sql& sql) {
  sql.begin();
  const std::int64_t format = read_format(sql);
  sql.commit();
  return format < std::ssize(migrations);
}

void migrate(const Location& location) {
  try {
    migrate(*location.open(Access::write));
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}.", location.name(), failure.what()));
  }
}

}  // namespace taflhall::store
