#pragma once

#include "server/store/sql.hpp"

namespace taflhall::store {

/// The database's format version. Throws if it is newer than this program knows.
std::int64_t read_format(Sql& sql);

/// Brings the database up to this version's format in one transaction. Throws if its format is
/// newer.
void migrate(Sql& sql);

/// A random value made with the database, for keyed hashes that must survive a restart.
std::string read_secret(Sql& sql);

}  // namespace taflhall::store
