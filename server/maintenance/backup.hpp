#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "server/store/location.hpp"

/// These throw a runtime_error that says what went wrong, and then have changed nothing.
namespace taflhall::store {

/// Writes one moment of the folder's database to a new file. A server may be running on it.
/// Until it is whole, the file has ".draft-" and six more characters after its name.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& file,
             std::atomic<bool>* is_cancelled = nullptr);

/// The same for either store, to a new file that the caller is to delete. From PostgreSQL it is a
/// SQLite file too, which `restore` and then `transfer` put back.
std::filesystem::path back_up_for_download(const Location& location,
                                           std::atomic<bool>& is_cancelled);

/// Makes a backup the folder's database. No server may be running on it. A database that was
/// there is moved into a new subfolder, which is returned.
std::optional<std::filesystem::path> restore(const std::filesystem::path& folder,
                                             const std::filesystem::path& file);

}  // namespace taflhall::store
