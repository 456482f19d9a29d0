#pragma once

#include "server/store/location.hpp"

namespace taflhall::store {

/// The database's format version. Throws an SqlError if it is newer than this program knows.
std::int64_t read_format(Sql& sql);

/// Whether `migrate` would change its format.
bool is_outdated(Sql& sql);

/// Brings the database up to this version's format, and logs its progress. It is one transaction,
/// so a migration that is cut short has changed nothing. Throws a runtime_error that names the
/// database and the cause. Hold a SQLite file's DataFolder if it is outdated, to keep an older
/// server off it.
void migrate(const Location& location);

}  // namespace taflhall::store
