#pragma once

#include "server/store/sql.hpp"

namespace taflhall::store {

/// Brings the database up to this version's format in one transaction. Throws if its format is
/// newer.
void migrate(Sql& sql);

/// A random value made with the database, for keyed hashes that must survive a restart.
std::string read_secret(Sql& sql);

}  // namespace taflhall::store
