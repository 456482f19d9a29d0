#include "server/migrations/migration.hpp"

namespace taflhall::store {

namespace {

constexpr const char* shared_format_2 = R"sql(
  -- name_key now only keeps a name from being taken, and folded_name says whom a name means.
  -- Accounts that were registered under the old keys may share a new one.
  DROP INDEX accounts_by_name;
  ALTER TABLE players ADD COLUMN folded_name TEXT NOT NULL DEFAULT '';
  CREATE INDEX accounts_by_name_key ON players (name_key) WHERE password IS NOT NULL;
  CREATE INDEX accounts_by_folded_name ON players (folded_name) WHERE password IS NOT NULL;
  CREATE INDEX guests_by_folded_name ON players (folded_name) WHERE password IS NULL;

  -- Players who are banned or whose account is closed, until their games have been seen to.
  CREATE TABLE departures (player TEXT PRIMARY KEY);
  INSERT INTO departures (player) SELECT id FROM players WHERE banned <> 0 OR password = '';

  ALTER TABLE chat ADD COLUMN repeat_key TEXT;

  CREATE TABLE feed (
    number BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at_ms BIGINT NOT NULL
  );
  CREATE TABLE feed_cursors (consumer TEXT PRIMARY KEY, number BIGINT NOT NULL);
)sql";

}  // namespace

const Migration to_format_2{shared_format_2, nullptr, nullptr, recompute_name_keys};

}  // namespace taflhall::store
