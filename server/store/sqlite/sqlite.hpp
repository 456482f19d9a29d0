#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "server/store/sql.hpp"

namespace taflhall::store {

/// Opens the file in WAL mode with synchronous=FULL. Writing creates it if need be. Once
/// `is_cancelled` is set, from any thread, a long statement fails.
std::unique_ptr<Sql> open_sqlite(const std::filesystem::path& file, Access access,
                                 std::atomic<bool>* is_cancelled = nullptr);

}  // namespace taflhall::store
