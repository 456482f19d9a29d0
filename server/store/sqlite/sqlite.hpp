#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sql.hpp"

namespace taflhall::store {

/// Opens the file in WAL mode with synchronous=FULL. Writing creates it if need be.
std::unique_ptr<Sql> open_sqlite(const std::filesystem::path& file, Access access);

}  // namespace taflhall::store
