#include "server/store/schema.hpp"

#include <array>

#include <fmt/format.h>

namespace taflhall::store {
namespace {

/// Entry N takes a database from format N to N + 1. A released entry is never edited.
constexpr auto migrations = std::to_array<const char*>({R"sql(
  INSERT INTO meta (name, value) VALUES ('secret', hex(randomblob(32))), ('probe', '0');

  CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,  -- the same for names that look alike
    password TEXT,           -- NULL for a guest, empty for a closed account
    banned INTEGER NOT NULL DEFAULT 0,
    bot INTEGER NOT NULL,
    created_ms BIGINT NOT NULL,
    idle_since_ms BIGINT  -- the last visit, to within a day; NULL once they have played
  );
  CREATE UNIQUE INDEX accounts_by_name ON players (name_key) WHERE password IS NOT NULL;
  CREATE INDEX guests_by_name ON players (name_key) WHERE password IS NULL;
  CREATE INDEX idle_players ON players (idle_since_ms) WHERE idle_since_ms IS NOT NULL;
  CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    created_ms BIGINT NOT NULL
  );
  CREATE INDEX tokens_of_player ON tokens (player);
  CREATE TABLE revocations (player TEXT PRIMARY KEY);

  CREATE TABLE events (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (game, seq)
  );

  -- What lists need, derived from the events and written in the same transaction.
  CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    private INTEGER NOT NULL,
    player_one TEXT,
    player_two TEXT,
    created_ms BIGINT NOT NULL,
    invited TEXT,  -- these two only while it waits
    pool TEXT,
    strength BIGINT NOT NULL,
    chat_lines BIGINT NOT NULL DEFAULT 0,
    card TEXT NOT NULL
  );
  CREATE INDEX public_games ON games (number) WHERE private = 0;
  CREATE INDEX public_games_by_status ON games (status, number) WHERE private = 0;
  CREATE INDEX unfinished_games ON games (status, created_ms) WHERE status <> 'over';
  CREATE INDEX games_of_player_one ON games (player_one, status, number);
  CREATE INDEX games_of_player_two ON games (player_two, status, number);
  CREATE INDEX challenges ON games (invited, number) WHERE invited IS NOT NULL;
  CREATE INDEX seeks ON games (pool, number) WHERE pool IS NOT NULL;
  CREATE INDEX live_games ON games (strength, number) WHERE status = 'playing' AND private = 0;

  CREATE TABLE heartbeat (play_ms BIGINT NOT NULL);
  INSERT INTO heartbeat (play_ms) VALUES (0);
  CREATE TABLE deadlines (game TEXT PRIMARY KEY, play_ms BIGINT NOT NULL);
  CREATE INDEX deadlines_by_time ON deadlines (play_ms);

  CREATE TABLE chat (
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    spectator INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    registered INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
  );
  CREATE INDEX chat_of_player ON chat (player);

  CREATE TABLE ratings (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    rating BIGINT NOT NULL,  -- these three in billionths
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, variant)
  );
  CREATE INDEX leaders ON ratings (variant, rating);
  CREATE TABLE rating_history (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    games BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    PRIMARY KEY (player, variant, games)
  );
)sql"});

}  // namespace

std::int64_t read_format(Sql& sql) {
  const auto stored = sql.query("SELECT value FROM meta WHERE name = 'format'", {});
  const std::int64_t format = stored.empty() ? 0 : stored.front().integer(0);
  const auto latest = std::ssize(migrations);
  if (format > latest) {
    throw SqlError(
        fmt::format("its data is in format {}, from a newer taflhall; this one reads up to format "
                    "{}. Upgrade taflhall",
                    format, latest));
  }
  return format;
}

void migrate(Sql& sql) {
  sql.begin();
  sql.run_script("CREATE TABLE IF NOT EXISTS meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)");
  for (auto step = read_format(sql); step < std::ssize(migrations); ++step) {
    sql.run_script(migrations.at(step));
    sql.execute(
        "INSERT INTO meta (name, value) VALUES ('format', ?1) ON CONFLICT (name) DO UPDATE SET "
        "value = ?1",
        {std::to_string(step + 1)});
  }
  sql.commit();
}

std::string read_secret(Sql& sql) {
  return sql.query("SELECT value FROM meta WHERE name = 'secret'", {}).at(0).text(0);
}

}  // namespace taflhall::store
